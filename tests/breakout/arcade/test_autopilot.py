import pytest

from games.breakout.arcade.autopilot import Autopilot
from games.breakout.arcade.rules import DESIGNED_LEVELS, new_game
from games.core.clock import seconds
from games.core.skill import HUMAN
from tests.playing import changes_a_second, fly, play


@pytest.mark.parametrize("level", range(1, DESIGNED_LEVELS + 1))
def test_the_expert_clears_each_wall_steadily_by_the_keys(level):
    world = new_game(1, level)
    record = fly(world, Autopilot(world), lambda world: world.level > level)
    assert world.level == level + 1
    assert all(controls.aim is None for controls in record)
    assert changes_a_second(record) < 5


@pytest.mark.parametrize("seed", range(2))
def test_a_fair_player_clears_the_first_wall_and_loses_within_minutes(seed):
    world = new_game(seed)
    fly(world, Autopilot(world, HUMAN))
    assert (world.outcome, world.level > 1) == ("lost", True)
    assert seconds(120) < world.tick < seconds(720)


def test_the_fourth_lap_is_too_fast_even_for_the_expert():
    world = new_game(1, 3 * DESIGNED_LEVELS + 1)
    fly(world, Autopilot(world), lambda world: world.level > 4 * DESIGNED_LEVELS)
    assert world.outcome == "lost"


def test_a_player_who_does_nothing_loses():
    world = new_game(1)
    play(world, seconds(120))
    assert world.outcome == "lost"
