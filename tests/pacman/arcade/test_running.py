import random

import pytest

from games.core.controls import ALL_WAYS, IDLE, Controls, Way
from games.pacman.arcade.layout import Spot
from games.pacman.arcade.pieces import GhostState
from games.pacman.arcade.rules import new_game
from games.pacman.board import Cell
from games.pacman.events import EventKind
from games.pacman.pieces import Coins, GhostColour
from games.pacman.units import CELL_UNITS, DOSSIER_PIXEL_UNITS
from tests.pacman.arcade.setups import feed, loose, pixels_a_second, put, quiet
from tests.pacman.setups import press
from tests.playing import ticks_until, wait

SPEEDS = {
    1: (80, 90, 75, 50, 40),
    2: (90, 95, 85, 55, 45),
    4: (90, 95, 85, 55, 45),
    5: (100, 100, 95, 60, 50),
    18: (100, 100, 95, 60, 50),
    20: (100, None, 95, None, 50),
    21: (90, None, 95, None, 50),
}


def percent(share):
    return pytest.approx(75.76 * share / 100, abs=0.01)


def is_amid(runner, x, y):
    return (runner.x, runner.y) == Spot.centre_of(Cell(x, y))


@pytest.mark.parametrize("level", SPEEDS)
def test_speeds_follow_the_table(level):
    pacman, pacman_in_fright, ghost, frightened, in_tunnel = SPEEDS[level]
    world = quiet(level)

    def speed(runner, x, y):
        return pixels_a_second(world, put(runner, x, y, Way.LEFT))

    pink = loose(world, GhostColour.PINK, 8, 1, Way.LEFT)
    assert speed(world.pacman, 20, 28) == speed(world.pacman, 2, 14) == percent(pacman)
    assert speed(pink, 15, 1) == percent(ghost)
    assert speed(pink, 2, 14) == percent(in_tunnel)
    if frightened:
        feed(world, power=True)
        wait(world, 3)
        pink.must_reverse = False
        assert speed(world.pacman, 20, 28) == percent(pacman_in_fright)
        assert speed(pink, 15, 1) == percent(frightened)
        assert speed(pink, 2, 14) == percent(in_tunnel)


def test_he_waits_two_seconds_then_runs_left_with_no_key_and_stops_at_the_wall():
    world = new_game(0)
    assert ticks_until(world, EventKind.GO) == 120
    assert (world.pacman.x, world.pacman.y) == world.layout.start
    wait(world, 90)
    assert is_amid(world.pacman, 6, 23)
    travelled = world.pacman.travelled
    wait(world, 5)
    assert world.pacman.travelled == travelled == 7.5 * CELL_UNITS


def test_a_press_during_the_wait_sets_his_first_way():
    world = new_game(0)
    press(world, Way.RIGHT)
    wait(world, 125)
    assert world.pacman.x > world.layout.start.x


@pytest.mark.parametrize("controls", [Controls(tapped=Way.UP), Controls(held=Way.UP)])
def test_a_turn_is_remembered_until_it_is_legal(controls):
    world = quiet()
    put(world.pacman, 17, 1, Way.LEFT)
    world.step(controls)
    wait(world, 200)
    assert is_amid(world.pacman, 4, 1)
    put(world.pacman, 11, 28, Way.LEFT)
    wait(world, 100)
    assert is_amid(world.pacman, 6, 23)


def test_a_newer_press_replaces_a_remembered_turn():
    world = quiet()
    put(world.pacman, 11, 28, Way.LEFT)
    press(world, Way.UP)
    press(world, Way.LEFT)
    wait(world, 100)
    assert is_amid(world.pacman, 3, 28)


def test_a_key_that_stays_down_neither_cancels_nor_undoes_a_tapped_turn():
    world = quiet()
    put(world.pacman, 8, 11, Way.LEFT)
    world.step(Controls(Way.UP, Way.UP))
    wait(world, 100, Controls(Way.LEFT))
    assert is_amid(world.pacman, 1, 8)


def test_he_reverses_at_once():
    world = quiet()
    x = put(world.pacman, 10, 28, Way.LEFT).x
    wait(world, 2)
    press(world, Way.RIGHT, 2)
    assert world.pacman.x == x


@pytest.mark.parametrize(("pixels_before", "turns"), [(4.1, False), (3.9, True), (-3.9, True)])
def test_he_may_turn_within_four_pixels_of_a_corner(pixels_before, turns):
    world = quiet()
    put(world.pacman, 6, 28, Way.LEFT).x += round(pixels_before * DOSSIER_PIXEL_UNITS)
    press(world, Way.UP)
    assert (world.pacman.facing is Way.UP) == turns


def test_a_cut_corner_costs_him_no_time_and_ends_in_the_middle_of_the_corridor():
    cutting, straight = quiet(), quiet()
    put(cutting.pacman, 6, 28, Way.LEFT).x += 3 * DOSSIER_PIXEL_UNITS
    put(straight.pacman, 6, 28, Way.UP)
    for world in (cutting, straight):
        press(world, Way.UP, 4)
    assert (cutting.pacman.x, cutting.pacman.y) == (straight.pacman.x, straight.pacman.y)


@pytest.mark.parametrize(("power", "ticks"), [(False, 1), (True, 3)])
def test_eating_stalls_him(power, ticks):
    world = quiet()
    feed(world, power)
    y = world.pacman.y
    press(world, Way.UP, ticks)
    assert world.pacman.y == y
    world.step(IDLE)
    assert world.pacman.y < y


@pytest.mark.parametrize(("x", "way", "out"), [(0, Way.LEFT, 27), (27, Way.RIGHT, 0)])
def test_he_and_the_ghosts_come_out_of_a_tunnel_on_the_other_side(x, way, out):
    world, haunted = quiet(), quiet()
    runners = put(world.pacman, x, 14, way), loose(haunted, GhostColour.RED, x, 14, way)
    wait(world, 10)
    wait(haunted, 10)
    assert [runner.cell for runner in runners] == [(out, 14)] * 2


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_under_any_keys_all_keep_to_the_corridors_and_ghosts_cut_no_corner(level):
    world, chance = new_game(level, level), random.Random(level)
    world.lives, corridors = 99, world.layout.board.corridors
    world.dots = Coins.on(world.layout.dots[::3] + world.layout.power_dots, 30)
    for _ in range(3000):
        world.step(Controls(tapped=chance.choice(ALL_WAYS + (None,) * 6)))
        assert world.pacman.cell in corridors
        for ghost in world.ghosts:
            if ghost.state in (GhostState.ROAMING, GhostState.RETURNING):
                assert ghost.cell in corridors
                assert (ghost.y if ghost.facing.dx else ghost.x) % CELL_UNITS == CELL_UNITS // 2
