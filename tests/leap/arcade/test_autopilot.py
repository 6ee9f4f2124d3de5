"""The autopilot, and the difficulty as it measures it."""

from copy import deepcopy
from itertools import pairwise
from statistics import median

import pytest

from games.core.skill import EXPERT, HUMAN
from games.leap.arcade.autopilot import Autopilot
from games.leap.arcade.blueprint import DESIGNED_LEVELS
from games.leap.arcade.pieces import Fly, Lurker
from games.leap.arcade.rules import new_game
from games.leap.events import EventKind
from tests.playing import kinds


def logged(world, is_done, skill=EXPERT, pilot=None):
    """Each tick with its events."""
    pilot, log = pilot or Autopilot(world, skill), []
    while not world.outcome and not is_done():
        log += [(world.tick, event) for event in world.step(pilot.controls())]
    return log


@pytest.mark.parametrize("level", range(1, DESIGNED_LEVELS + 1))
def test_the_expert_clears_each_level_unhurt_at_four_hops_a_second_or_fewer(level):
    world = new_game(level, level)
    log = logged(world, lambda: world.level > level)
    assert (world.level, world.lives) == (level + 1, 3)
    hops = [tick for tick, event in log if event.kind == EventKind.HOP]
    assert len(hops) <= 4 * world.tick / 60
    assert median(later - earlier for earlier, later in pairwise(hops)) >= 15


@pytest.mark.parametrize("skill", [EXPERT, HUMAN])
def test_it_changes_nothing_in_the_world(skill):
    world = new_game(4, level=10)
    pilot = Autopilot(world, skill)
    for _ in range(600):
        before = deepcopy(world)
        controls = pilot.controls()
        assert world == before
        world.step(controls)


@pytest.mark.parametrize("tick", range(100, 500, 90))
def test_a_new_one_takes_over_at_any_tick(tick):
    world = new_game(2, level=7)
    logged(world, lambda: world.tick == tick)
    logged(world, lambda: len(world.filled) == 2)
    assert (len(world.filled), world.lives) == (2, 3)


def test_it_turns_away_from_a_crocodile_that_comes_when_it_is_on_its_way():
    rehearsal, world = new_game(1), new_game(1)
    logged(rehearsal, lambda: rehearsal.filled)
    pilot = Autopilot(world)
    logged(world, lambda: world.tick == rehearsal.tick - 125, pilot=pilot)
    world.lurker = Lurker(rehearsal.filled[0], world.age)
    log = logged(world, lambda: world.filled, pilot=pilot)
    assert EventKind.DEATH not in kinds(event for _, event in log)
    assert (world.tick, world.filled) != (rehearsal.tick, rehearsal.filled)


def test_it_goes_for_the_fly():
    caught = 0
    for index in range(5):
        world = new_game(1)
        hole = world.course.holes[index]
        world.fly = Fly(hole, appeared_at=0)
        logged(world, lambda world=world: world.filled)
        caught += world.filled == [hole]
    assert caught >= 3


def test_a_fair_player_clears_the_first_level_and_lasts_three_to_ten_minutes():
    worlds = [new_game(seed) for seed in range(3)]
    for world in worlds:
        logged(world, lambda world=world: world.tick > 20 * 3600, HUMAN)
    assert all(world.level > 1 and world.outcome == "lost" for world in worlds)
    assert 3 * 3600 <= median(world.tick for world in worlds) <= 10 * 3600


def test_in_the_end_it_is_too_fast_even_for_the_expert():
    world = new_game(1, level=60)
    world.lives = 0
    logged(world, lambda: world.level > 60)
    assert world.outcome == "lost"
