"""A player's own Arcade level: its text, its faults, its limits, and a game of it."""

import re
import zlib

import pytest

from games.core.assets import read_asset
from games.core.levels import LevelError, open_level
from games.core.skill import EXPERT
from games.core.workshop.text import draft_from
from games.leap.arcade.blueprint import BLUEPRINT
from games.leap.arcade.levels import plan_from
from games.leap.arcade.mode import MODE
from games.leap.arcade.rules import LEVELS, new_game
from games.leap.events import EventKind
from games.leap.pieces import Cause
from tests.leap.arcade.setups import HOLE_XS, draft_of, hop_home
from tests.screen import Screen

SMALL = """format: leap 1
lane 2: left 14 longLog x3
lane 3: turtle x4
lane 4: log x4
lane 5: turtle x2 diver x2
lane 6: longLog x2 crocodile
lane 7: log x4
lane 11: right 30 bus x3
"""


def faults(*lines):
    """The faults of the small level with these lines in place of its own."""
    keys = tuple(line.partition(":")[0] + ":" for line in lines)
    kept = [line for line in SMALL.split("\n")[1:] if not line.startswith(keys)]
    return [
        (fault.words, {cell.row + 1 for cell in fault.cells}, fault.is_fatal)
        for fault in BLUEPRINT.faults(draft_of(*kept, *lines))
    ]


def test_a_text_places_lamps_trees_and_movers():
    plan = plan_from(draft_of("lane 2: left 7 log 5 turtle 400", "lane 8: lamp 1 tree 96"))
    assert plan.lamps == ((12, 384 * 12),)
    assert plan.course.lanes[384 * 12].trees == (96 * 12,)
    assert [(m.name, m.start_x, m.y, m.heading, m.speed) for m in plan.course.movers] == [
        ("log", 60, 96 * 12, -1, 7),
        ("turtle", 4800, 96 * 12, -1, 7),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "left 20 longLog x3",
        "LEFT, 20.0, Long Logs \u00d73",
        "long log x 3 left 020",
        "left 20 longlog longlog longlog",
        "left 20 longLog 1014 180 597",
    ],
)
def test_a_lane_is_the_same_however_it_is_typed(typed):
    assert draft_of(f"lane 2: {typed}").settings == {"lane 2": "left 20 longLog 180 597 1014"}


def test_settings_that_say_nothing_are_not_kept():
    assert draft_of("night: No", "visitors: none", "lane 9:").settings == {}
    assert draft_of("Night = TRUE", "visitors: Lurker, fly").settings == {
        "night": "yes",
        "visitors": "fly lurker",
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lane 15: bus", "no setting called 'lane 15': use lane 1 to lane 14, night or visitors"),
        ("lane 2: bus x2", "a bus goes on the road (lanes 9 to 13), not in lane 2"),
        ("lane 9: heron", "'heron' is not a piece: lane 9 takes bus, racecar, bike, bulldozer"),
        ("lane 2: 3 logs", "a lane starts with a word"),
        ("lane 2: left 20 300", "name a piece between the speed and '300'"),
        ("lane 2: left -20 log", "a speed must be a whole number from 5 to 100, not '-20'"),
        ("lane 2: log 1261", "a place must be a whole number from 0 to 1260, not '1261'"),
        ("lane 2: log 1,008", "'1,008' is unclear: write 1008, or use a space"),
        ("lane 2: log x999999999", "a count must be a whole number from 1 to 21"),
        ("lane 2: log x2 300", "log takes either places or one count"),
        ("lane 2: log 300 turtle", "turtle needs a place"),
        ("lane 2: left log right log", "only snakes may differ in direction or speed"),
        ("lane 14: left 20 tree", "nothing moves in lane 14"),
        ("lane 2: log x6", "a lane in the river may have 5 moving things"),
        ("lane 9: bus x5 bike x4", "a lane on the road may have 8 moving things"),
        ("lane 8: snake x4", "a lane on the bank may have 3 moving things"),
        ("lane 8: tree x21 lamp", "a lane may have 21 trees and lamps"),
        ("night: dusk", "night must be yes or no, not 'dusk'"),
        ("visitors: heron", "'heron' is not a visitor: use fly, stray, lurker"),
    ],
)
def test_a_bad_line_is_refused_with_the_cause(line, message):
    with pytest.raises(LevelError, match=f"^line 2: .*{re.escape(message)}"):
        draft_of(line)


def test_a_level_past_its_limits_is_refused():
    with pytest.raises(LevelError, match="a level may have 16 lamps"):
        draft_of("lane 1: lamp x9", "lane 14: lamp x8")
    roads = [f"lane {number}: bus x8" for number in range(9, 14)]
    with pytest.raises(LevelError, match="a level may have 50 moving things"):
        draft_of(*roads, "lane 2: log x5", "lane 3: log x5", "lane 4: log")


@pytest.mark.parametrize(
    ("lines", "words", "lanes", "is_fatal"),
    [
        (["lane 4:"], "nothing floats in this row: add a log", {4}, True),
        (["lane 14: tree x21"], "the trees leave the frog no gap", {14}, True),
        (
            ["lane 3: left 20 log 100", "lane 4: left 20 log 600"],
            "never meets the row above: change its speed",
            {4},
            True,
        ),
        (["lane 9: left 90 racecar x8"], "the traffic leaves hardly any gap", {9}, False),
        (["lane 9: bus 100 120"], "these start on top of one another", {9}, False),
        (["lane 4: log longLog"], "rides of unlike length will run together", {4}, False),
        (["lane 8: lamp"], "lamps are seen only at night", {8}, False),
        (
            ["visitors: stray", *(f"lane {number}: turtle x3" for number in (2, 4, 6, 7))],
            "the stray frog needs a log to wait on",
            set(),
            False,
        ),
    ],
)
def test_a_fault_is_found_in_its_lane(lines, words, lanes, is_fatal):
    assert faults(*lines) == [(words, lanes, is_fatal)]


def test_rows_that_keep_pace_are_fine_if_their_rides_touch():
    assert faults("lane 3: left 20 log 100", "lane 4: left 20 log 1200") == []


def test_a_level_that_cannot_be_crossed_is_refused_with_its_row():
    with pytest.raises(LevelError, match="row 7, column 1: nothing floats"):
        open_level(LEVELS, "x", SMALL.replace("lane 7: log x4", "").encode())


def test_check_counts_things_by_name():
    level = open_level(LEVELS, "x", SMALL.encode())
    counts = {"log": 8, "longLog": 5, "turtle": 6, "diver": 2, "crocodile": 1, "bus": 3}
    assert (level.plan.counts, level.warnings) == (counts, ())


def test_each_built_in_level_is_short_enough_for_a_link():
    assert max(len(zlib.compress(read_asset(path).encode())) for path in BLUEPRINT.files) < 360


def test_the_autopilot_wins_a_small_level():
    world = LEVELS.new_world(3, open_level(LEVELS, "x", SMALL.encode()).plan)
    pilot, screen = MODE.new_skilled_pilot(world, EXPERT), Screen(world, MODE.new_view)
    while not world.outcome:
        screen.play(1, pilot.controls())
    assert (world.outcome, world.level, len(world.filled)) == ("won", 1, 5)
    assert "leap/won" in screen.host.sounds
    world.last_cause = Cause.BUS
    assert screen.view.verdict() == "Every frog is home!"


def test_a_series_of_levels_is_played_in_turn_and_won_at_its_end():
    series = tuple(plan_from(draft_from(BLUEPRINT, f"{SMALL}name: {name}")) for name in "AB")
    world = new_game(1, series=series)
    for name, last_event in (("A", EventKind.NEXT_LEVEL), ("B", EventKind.WON)):
        assert (world.plan.name, world.outcome) == (name, None)
        events = [hop_home(world, x) for x in HOLE_XS][-1]
        assert events[-1].kind == last_event
    assert world.outcome == "won"
