from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.controls import IDLE, Controls
from games.crossing.autopilot import Autopilot
from games.crossing.events import EventKind
from games.crossing.pieces import KID_WIDTH, QUEUE_HEAD_X
from games.crossing.rules import SCHEME, new_game
from tests.crossing.setups import DOWN
from tests.playing import fly, play

SEEDS = st.integers(0, 2**32 - 1)
CONTROLS = st.builds(
    Controls,
    held=st.sampled_from([None, *SCHEME.holds]),
    tapped=st.sampled_from([None, *SCHEME.taps]),
)
SPELLS = st.lists(st.tuples(CONTROLS, st.integers(1, 80)), min_size=5, max_size=20)


def ticks_of(spells):
    return [controls for controls, ticks in spells for _ in range(ticks)]


@given(SEEDS, SPELLS)
def test_whatever_is_pressed_no_kid_overtakes_or_goes_missing(seed, spells):
    world, gone = new_game(seed), 0
    world.level = 9
    world.line_up(QUEUE_HEAD_X)
    for controls in ticks_of(spells):
        gone += sum(
            event.kind in (EventKind.CROSSED, EventKind.CARRIED) for event in world.step(controls)
        )
        assert all(behind.x - kid.x >= KID_WIDTH for kid, behind in pairwise(world.kids))
        assert gone + len(world.kids) == 11


@pytest.mark.parametrize("seed", range(3))
def test_a_player_who_only_keeps_sending_kids_soon_loses(seed):
    world = new_game(seed)
    for _ in range(200):
        world.step(DOWN)
        play(world, 29)
    assert (world.outcome, world.lives) == ("lost", 0)


def test_the_autopilot_wins_on_at_least_18_of_20_seeds_and_a_perfect_game_scores_6300():
    worlds = [new_game(seed) for seed in range(20)]
    for world in worlds:
        fly(world, Autopilot(world))
    won = [world for world in worlds if world.outcome == "won"]
    assert len(won) >= 18
    assert max((world.score, world.lives) for world in won) == (6300, 10)


@given(SEEDS, SPELLS)
def test_the_autopilot_can_finish_a_level_that_somebody_else_began(seed, spells):
    world = new_game(seed)
    for controls in ticks_of(spells):
        world.step(controls)
    fly(world, Autopilot(world), lambda world: world.level > 1, world.tick + 6000)
    assert world.level > 1


def test_the_autopilot_changes_nothing_needs_no_memory_and_has_only_a_players_keys():
    world = new_game(2)
    pilot, used = Autopilot(world), set()
    for _ in range(1500):
        before = repr(world)
        controls = pilot.controls()
        assert (repr(world), controls) == (before, Autopilot(world).controls())
        world.step(controls)
        used.add(controls)
    holds, taps = SCHEME.holds, SCHEME.taps
    assert used == {
        IDLE,
        *(Controls(held=way) for way in holds),
        *(Controls(tapped=way) for way in taps),
    }
