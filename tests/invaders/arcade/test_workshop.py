"""A player's own wave: its format, its limits, its game and its preview."""

import pytest

from games.core.controls import IDLE
from games.core.levels import LevelError
from games.core.skill import EXPERT, HUMAN
from games.core.workshop.drafts import Cell, LimitError
from games.core.workshop.plans import level_of
from games.core.workshop.text import built_in
from games.engine.gfx.canvas import Canvas
from games.invaders.arcade import art
from games.invaders.arcade.aliens import Kind
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.blueprint import BLUEPRINT, HINTS, wave_of
from games.invaders.arcade.rules import RULES, new_game, new_game_on
from games.invaders.arcade.view import ArcadeView
from games.invaders.arcade.wave_view import draw_name
from games.invaders.arcade.workshop import preview
from tests.invaders.arcade.setups import drafted
from tests.rig import FakeHost
from tests.screen import Screen, Tracing

FULL = ("c" * 11,) * 4 + ("cccc.......",)


def test_a_wave_is_settings_and_a_grid():
    wave = wave_of(
        drafted("bombs: 3", "Sky: Ice Moon", "haste: 3", "hint: Mind: kegs", ".k.", "c..")
    )
    assert (wave.bombs, wave.sector, wave.haste_percent, wave.hint) == (3, 1, 112, "Mind: kegs")
    assert (wave.columns, wave.aliens) == (3, (((0, 1), Kind.KEG), ((1, 0), Kind.CHOMPER)))


def test_a_hint_is_the_same_however_its_accents_were_typed():
    assert drafted("hint: Cafe\u0301", "c") == drafted("hint: Caf\u00e9", "c")


def test_an_empty_hint_is_no_hint():
    assert drafted("hint:", "c") == drafted("c")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ((), "the wave needs an alien, or a boss"),
        (("speed: 3",), "line 3: there is no setting called 'speed'"),
        (("bombs: 0",), "from 1 to 40, not '0'"),
        (("entry: below",), "one of top, sides, loop, cross"),
        (("hint: " + "long" * 12,), "hint may have 44 characters, and this has 48"),
        (("cic",), "line 3: 'i' at column 2 is not a piece"),
        (("c" * 12,), "a row may have 11 cells"),
        (("c",) * 7, "line 9: a level may have 6 rows"),
        (("c" * 11,) * 5, "a wave may have 48 aliens, and this has 55"),
    ],
)
def test_a_faulty_wave_is_refused_with_its_cause(lines, cause):
    with pytest.raises(LevelError, match=cause):
        level_of(BLUEPRINT, drafted(*lines))


def test_the_last_alien_can_be_changed_but_none_added():
    assert BLUEPRINT.painted(drafted(*FULL), [Cell(0, 0)], "k").rows[0][0] == "k"
    with pytest.raises(LimitError, match="A wave may have 48 aliens"):
        BLUEPRINT.painted(drafted(*FULL), [Cell(0, 5)], "k")


def test_a_boss_fights_alone_but_the_formation_is_kept():
    draft = drafted("boss: wyrm", "c")
    level = level_of(BLUEPRINT, draft)
    assert level.warnings == ("row 1, column 6: a boss fights alone, so aliens stay away",)
    assert (level.plan.counts["aliens"], level.plan.counts["boss"]) == (0, 1)
    assert BLUEPRINT.faults(BLUEPRINT.painted(draft, [Cell(5, 0)], ".")) == []
    with pytest.raises(LimitError, match="Set Boss to none"):
        BLUEPRINT.painted(draft, [Cell(0, 0)], "c")


def test_a_formation_that_sinks_faster_than_it_can_be_shot_is_warned_of():
    (fault,) = BLUEPRINT.faults(drafted("descent: 100", "." * 11, *FULL[::-1]))
    assert (fault.words, fault.is_fatal) == ("these may land too soon: lower the descent", False)
    assert BLUEPRINT.faults(drafted("descent: 100", "ccc")) == []


def test_the_hint_dial_offers_the_built_in_hints_and_keeps_a_file_s_own():
    assert {built_in(BLUEPRINT, n).settings.get("hint", "") for n in range(15)} == {*HINTS.values()}
    dial = BLUEPRINT.dials(drafted("hint: Duck!", "c"), 0)[-1]
    assert dial.steps[dial.step] == "your own"
    assert dial.turned_to(0) == drafted("c")


def test_a_copy_of_a_built_in_wave_plays_as_it_does():
    worlds = new_game(3, 9), new_game_on(3, wave_of(built_in(BLUEPRINT, 8)))
    for _ in range(500):
        assert worlds[0].step(IDLE) == worlds[1].step(IDLE)


@pytest.mark.parametrize("skill", [EXPERT, HUMAN])
@pytest.mark.parametrize("lines", [("dives: 2", "bpnkw", "cjmc."), ("boss: pincer",)])
def test_the_autopilot_wins_an_own_wave(lines, skill):
    world = RULES.levels.new_world(1, level_of(BLUEPRINT, drafted("sky: hive", *lines)).plan)
    pilot, view = Autopilot(world, skill), Screen(world, ArcadeView).view
    while not world.outcome and world.tick < 10_000:
        world.step(pilot.controls())
    assert (world.outcome, world.level) == ("won", 1)
    assert (view.verdict(), view.tune()) == ("The sky is clear.", "invaders_sector_3")


def test_a_series_of_own_waves_is_won_with_the_last():
    world = new_game_on(1, wave_of(drafted("c")), wave_of(drafted("p")))
    pilot = Autopilot(world)
    while not world.outcome and world.tick < 5000:
        world.step(pilot.controls())
    assert (world.outcome, world.level) == ("won", 2)


def test_the_widest_name_and_hint_fit_the_field():
    wave = wave_of(drafted("hint: " + "W" * 44, "c"))._replace(name="W" * 20)
    canvas = Canvas(FakeHost())
    canvas.begin(*ArcadeView.size)
    draw_name(canvas, wave)
    assert min(canvas.commands[1::7]) >= 0


@pytest.mark.parametrize("motion", ["march", "ripple", "shear"])
def test_a_previewed_alien_rests_and_then_sways_within_its_cell(motion):
    shown = preview(drafted(f"motion: {motion}", "pace: 60", "bombs: 1", ".....", "k...."))
    x, y = shown.first_cell.moved(3 * shown.first_cell.width, shown.first_cell.height).centre
    poses, places = {pose.pixels for pose in art.poses(Kind.KEG)}, []
    for tick in range(0, 600, 8):
        drawn = Tracing(shown.size, lambda canvas, tick=tick: shown.draw(canvas, tick)).drawn
        places += [place for place, pixels in drawn if pixels in poses]
    assert len(set(places[:8])) == 1 < len(set(places))
    assert all(abs(across - x) <= 5 and abs(down - y) <= 1 for across, down in places)
