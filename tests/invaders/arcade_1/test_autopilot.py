"""The autopilot, and how hard the game is."""

import copy

import pytest

from games.core.clock import seconds
from games.core.skill import HUMAN
from games.invaders.arcade_1.autopilot import Autopilot
from games.invaders.arcade_1.rules import DESIGNED_LEVELS, new_game
from tests.playing import changes_a_second, fly, play


@pytest.mark.parametrize("level", range(1, DESIGNED_LEVELS + 1))
def test_the_expert_clears_each_designed_wave_steadily_by_keys(level):
    world = new_game(1, level)
    record = fly(world, Autopilot(world), lambda world: world.level > level)
    assert world.level == level + 1
    assert all(controls.aim is None for controls in record)
    assert changes_a_second(record) < 5


def test_the_autopilot_joins_at_any_tick_and_changes_nothing():
    world = new_game(3, 8)
    for _ in range(20):
        play(world, 37)
        before = copy.deepcopy(world)
        Autopilot(world, HUMAN).controls()
        assert world == before


def test_a_fair_player_clears_the_first_wave():
    for seed in range(4):
        world = new_game(seed)
        fly(world, Autopilot(world, HUMAN), lambda world: world.level > 1)
        assert world.level == 2


def test_a_fair_players_run_ends_after_some_minutes():
    world = new_game(1)
    fly(world, Autopilot(world, HUMAN))
    assert world.outcome == "lost"
    assert world.tick > seconds(180)


def test_late_waves_beat_the_expert():
    world = new_game(1, 40)
    fly(world, Autopilot(world), lambda world: world.level > 45)
    assert world.outcome == "lost"


@pytest.mark.parametrize("level", [1, 5])
def test_a_player_who_does_nothing_loses(level):
    world = new_game(1, level)
    play(world, seconds(180))
    assert (world.outcome, world.level) == ("lost", level)
