import copy

import pytest

from games.core.clock import seconds
from games.core.controls import Way
from games.core.skill import EXPERT, HUMAN
from games.pacman.arcade.autopilot import Autopilot
from games.pacman.arcade.rules import DESIGNED_LEVELS, new_game
from games.pacman.events import EventKind
from games.pacman.pieces import Coins, GhostColour
from tests.pacman.arcade.setups import loose, put, quiet
from tests.playing import changes_a_second, fly, kinds, wait

every_maze = pytest.mark.parametrize("level", range(1, DESIGNED_LEVELS + 1))


@every_maze
def test_the_expert_clears_every_maze_with_steady_hands(level):
    world = new_game(level, level)
    pressed = fly(world, Autopilot(world), lambda world: world.level > level, seconds(180))
    assert world.level == level + 1
    assert changes_a_second(pressed) < 5


def test_a_fair_player_clears_the_first_level_and_loses_within_minutes():
    world = new_game(0)
    fly(world, Autopilot(world, HUMAN), last_tick=seconds(900))
    assert world.outcome == "lost"
    assert world.level > 1
    assert world.tick > seconds(150)


@every_maze
def test_a_player_who_does_nothing_loses_three_lives(level):
    world = new_game(0, level)
    events = kinds(wait(world, seconds(180)))
    assert events.count(EventKind.CAUGHT) == 3
    assert (events[-1], world.outcome) == (EventKind.LOST, "lost")


@pytest.mark.parametrize("skill", [EXPERT, HUMAN])
def test_it_can_join_at_any_tick_and_changes_nothing(skill):
    world = new_game(2, 3)
    for _ in range(40):
        before = copy.deepcopy(world)
        Autopilot(world, skill).controls()
        assert world == before
        fly(world, Autopilot(world, skill), last_tick=world.tick + 37)


def test_a_fair_player_notices_a_ghost_a_quarter_of_a_second_late():
    def ticks_to_turn_back(skill):
        world = quiet()
        put(world.pacman, 22, 1, Way.LEFT)
        world.dots = Coins.on([(10, 1)], 30)
        pilot = Autopilot(world, skill._replace(error_percent=0))
        while world.pacman.facing is Way.LEFT:
            if world.tick == 20:
                loose(world, GhostColour.RED, 11, 1, Way.RIGHT)
            world.step(pilot.controls())
        return world.tick - 20

    assert ticks_to_turn_back(EXPERT) < 15 <= ticks_to_turn_back(HUMAN)
