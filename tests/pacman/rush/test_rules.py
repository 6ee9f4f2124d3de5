from dataclasses import replace

import pytest

from games.core.controls import IDLE, Way
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.pieces import GhostState
from games.pacman.events import EventKind
from games.pacman.rush.rules import new_game
from games.pacman.rush.view import RushView
from games.pacman.units import CELL_UNITS
from tests.pacman.arcade.setups import put
from tests.screen import Screen


def about_to_eat(*distances, power=False):
    """PacMan is on a dot, with a hunting ghost at each of these distances in cells."""
    world = new_game(1)
    world.phase = Phase.PLAYING
    cell = (world.layout.power_dots if power else world.layout.dots)[0]
    put(world.pacman, *cell, Way.LEFT)
    for ghost in world.ghosts:
        ghost.state = GhostState.WAITING
    for ghost, cells in zip(world.ghosts, distances, strict=False):
        ghost.state = GhostState.ROAMING
        ghost.x, ghost.y = world.pacman.x + cells * CELL_UNITS, world.pacman.y
    return world


def eat(world):
    world.eat_dot(world.pacman.cell)
    return world.score


@pytest.mark.parametrize(
    ("distances", "power", "score"),
    [
        ((), False, 10),
        ((6,), False, 10),
        ((5,), False, 110),
        ((2, 4, 6), False, 210),
        ((6,), True, 50),
        ((2, 3, 4), True, 1550),
    ],
)
def test_each_close_ghost_adds_to_a_dot(distances, power, score):
    assert eat(about_to_eat(*distances, power=power)) == score


def test_a_ghost_that_cannot_catch_him_adds_nothing():
    world = about_to_eat(2, 2, 2)
    jelly, eyes, sleeper, _ = world.ghosts
    jelly.is_frightened, eyes.state, sleeper.state = True, GhostState.RETURNING, GhostState.WAITING
    assert eat(world) == 10


def test_a_dare_is_shown_as_it_happens():
    screen = Screen(world := about_to_eat(3), RushView)
    eat(world)
    before = len(screen.drawn())
    screen.view.react(next(event for event in world.events if event.kind is EventKind.DARE))
    assert len(screen.drawn()) == before + 1


def test_a_cleared_maze_is_soon_followed_by_the_one_that_practice_starts_in():
    world = about_to_eat()
    world.dots_left = 1
    eat(world)
    for _ in range(120):
        world.step(IDLE)
    assert (world.level, world.phase) == (2, Phase.PLAYING)
    assert world.layout == new_game(1, 2).layout != new_game(1).layout


def test_the_ghosts_reach_full_speed_by_level_4_and_power_dots_always_work():
    levels = [new_game(1, level).difficulty for level in (1, 2, 4, 999)]
    assert [each.speeds.ghost for each in levels] == [75, 85, 95, 95]
    assert all(each.fright_ticks for each in levels)


def test_the_digest_leaves_out_a_mazes_name_and_style():
    world = new_game(1)
    before = world.digest_values()
    world.layout = replace(world.layout, title="Other", style="crypt")
    assert world.digest_values() == before


def test_the_lives_are_not_in_the_gauge_that_the_time_replaces():
    assert Screen(new_game(1), RushView).view.gauges()[1].label == "Lives"
