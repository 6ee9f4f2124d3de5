"""Whole games, by random controls and by the autopilot."""

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.controls import ALL_WAYS, Controls, Way
from games.core.rng import Rng
from games.leap.autopilot import Autopilot
from games.leap.rules import new_game
from tests.leap.setups import RIVER, pond, row
from tests.playing import fly

TAPS = (*ALL_WAYS, Way.UP, *[None] * 10)
NAMES = ["water", "tree", "bus", "racecar", "bike", "bulldozer", "log", "longLog", "turtle"]
LINES = st.builds(
    "{},{},{},{}".format,
    st.sampled_from(NAMES),
    st.integers(-200, 1200),
    st.integers(96, 760),
    st.booleans(),
)


def mash(world, seed, ticks):
    rng = Rng(seed)
    for _ in range(ticks):
        world.step(Controls(tapped=rng.choice(TAPS)))
        yield world


def tap_ticks(world, last_tick):
    """When a new autopilot tapped."""
    first_tick = world.tick + 1
    pressed = fly(world, Autopilot(world), last_tick=last_tick)
    return [tick for tick, controls in enumerate(pressed, first_tick) if controls.tapped]


@given(st.lists(LINES, min_size=20, max_size=60), st.integers(0, 999))
def test_the_frog_never_leaves_the_screen_or_enters_a_tree_in_any_level(lines, seed):
    world = pond(*lines)
    world.lives = 999
    for _ in mash(world, seed, 600):
        frog = world.frog
        assert 24 * 12 <= frog.x <= 1000 * 12
        assert 96 * 12 <= frog.y <= 720 * 12
        assert frog.hopped_at is None or all(abs(frog.x - x) > 45 * 12 for x in world.lane.trees)


def test_the_autopilot_wins_both_levels_at_four_hops_a_second_or_fewer():
    wins = 0
    for seed in range(20):
        world = new_game(seed)
        taps = tap_ticks(world, 12_000)
        wins += (world.outcome, world.level) == ("won", 2)
        assert min(later - earlier for earlier, later in pairwise(taps)) >= 15
    assert wins >= 18


@pytest.mark.parametrize("tick", range(100, 600, 70))
def test_a_new_autopilot_takes_over_at_any_tick(tick):
    world = new_game(2)
    tap_ticks(world, tick)
    score = world.score
    tap_ticks(world, tick + 900)
    assert world.score > score
    assert world.lives == 3


def test_the_autopilot_copes_with_mixed_lanes_and_a_flooded_road():
    world = pond(
        RIVER,
        "log,100,336,true\nturtle,600,340,false\nlongLog,900,330,true",
        "bulldozer,0,480,true\nbulldozer,700,480,false\nbike,300,490,false",
        row("water", 576, range(300, 700, 48)),
    )
    tap_ticks(world, 9000)
    assert world.outcome == "won"


def test_the_autopilot_stays_ashore_when_there_is_no_way_across():
    world = pond(RIVER)
    assert tap_ticks(world, 600) == []
    assert world.lives == 3
