"""A player's own school day: its format, its warnings, its game and its preview."""

import pytest

from games.core.levels import LevelError
from games.core.skill import EXPERT, HUMAN
from games.core.workshop.drafts import Cell
from games.core.workshop.plans import level_of
from games.core.workshop.text import draft_from
from games.crossing import art
from games.crossing.arcade.autopilot import Autopilot
from games.crossing.arcade.blueprint import BLUEPRINT, SKIES, day_from
from games.crossing.arcade.rules import RULES, new_game_on
from games.crossing.arcade.view import ArcadeView
from games.crossing.arcade.workshop import CAST, FIRST_CELL, LABELS, SCENE, preview
from games.engine.gfx.font import text_width
from tests.crossing.arcade.setups import DAYS
from tests.screen import Screen, Tracing


def drafted(*lines):
    return draft_from(BLUEPRINT, "\n".join(("format: crossing 1", "name: Test", *lines)))


def played(world, skill=EXPERT):
    pilot = Autopilot(world, skill)
    while not world.outcome and world.tick < 10_000:
        world.step(pilot.controls())
    return world


def test_a_day_is_settings_and_a_mix_whose_order_and_repeats_are_kept():
    day = day_from(drafted("traffic: 60", "patience: 2", "b.cc", "rkd"))
    assert (day.vehicles, day.pupils) == (("bus", "car", "car"), ("runner", "plain", "dawdler"))
    assert (day.car_gap_ticks, day.patience_ticks) == (60, 120)
    world = new_game_on(1, day)
    assert [world.next_vehicle, *(kid.kind for kid in world.kids[:2])] == [
        "bus",
        "dawdler",
        "runner",
    ]


def test_the_built_in_days_keep_their_traffic():
    assert [day.car_gap_ticks for day in DAYS] == [76, 70, 66, 62, 58, 55, 53, 51, 49, 47]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ((".", "k"), "row 1, column 1: the top row needs a vehicle"),
        (("c",), "row 2, column 1: the bottom row needs a kid"),
        (("cr", "k"), r"'r' \(runner\) belongs in the second row, with the kids"),
        (("c", "kb"), r"'b' \(bus\) belongs in the first row"),
        (("kids: 3",), "line 3: kids must be a whole number from 4 to 40, not '3'"),
        (("traffic: 101",), "from 10 to 100"),
        (("sky: snow",), "one of clear, dawn, dusk, night, rain, fog"),
        (("c" * 8,), "a row may have 7 cells"),
        (("c", "k", "k"), "a level may have 2 rows"),
    ],
)
def test_a_faulty_day_is_refused_with_its_cause(lines, cause):
    with pytest.raises(LevelError, match=cause):
        level_of(BLUEPRINT, drafted(*lines))


@pytest.mark.parametrize(
    ("lines", "warning"),
    [
        (("kids: 40", "bell: 30"), "the bell cannot be met: they need over 50 s"),
        (("kids: 40", "bell: 60"), "the bell is hard to meet: try 100 s or more"),
        (("new: bus",), "bus is new today, but never comes"),
    ],
)
def test_a_doubtful_day_is_played_with_a_warning(lines, warning):
    assert level_of(BLUEPRINT, drafted(*lines, "c", "k")).warnings == (warning,)


def test_a_piece_lands_in_its_own_row_and_the_eraser_where_it_is_put():
    draft = BLUEPRINT.painted(BLUEPRINT.blank(), [Cell(3, 1)], "b")
    draft = BLUEPRINT.painted(draft, [Cell(4, 0)], "p")
    assert BLUEPRINT.painted(draft, [Cell(0, 1)], ".").rows == ("cc.b...", ".k..p..")


@pytest.mark.parametrize("skill", [EXPERT, HUMAN])
def test_the_autopilot_wins_an_own_day(skill):
    level = level_of(BLUEPRINT, drafted("sky: night", "kids: 5", "traffic: 30", "csbal", "krdpi"))
    world = RULES.levels.new_world(1, level.plan)
    view = Screen(world, ArcadeView).view
    assert (view.headline(), view.tune()) == ("Test", "crossing_dusk")
    assert (played(world, skill).outcome, world.level) == ("won", 1)
    assert (view.headline(), view.verdict()) == ("Day done!", "The kids are in\nbefore the bell.")


def test_a_series_of_own_days_is_won_with_the_last():
    day = day_from(drafted("kids: 4", "c", "r"))
    world = played(new_game_on(1, day, day))
    assert (world.outcome, world.level) == ("won", 2)


def test_every_label_fits_its_cell():
    assert max(map(text_width, LABELS.values())) <= FIRST_CELL.width


def test_the_widest_name_fits_the_street():
    assert art.banner("W" * 20).width <= ArcadeView.size[0]


@pytest.mark.parametrize("sky", SKIES)
@pytest.mark.parametrize("traffic", ["c", "."])
def test_the_preview_shows_traffic_only_if_the_mix_has_some(sky, traffic):
    shown, seen = preview(drafted(f"sky: {sky}", traffic, ".")), set()
    for tick in range(0, 160, 8):
        drawn = Tracing(shown.size, lambda canvas, tick=tick: shown.draw(canvas, tick)).drawn
        seen |= {pixels for place, pixels in drawn if SCENE.contains(*place)}
    shadows = {CAST.car(look).silhouette().pixels for look in range(50)}
    assert bool(seen & shadows) == (traffic == "c")
