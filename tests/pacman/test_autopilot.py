"""Whole games, by random controls and by the autopilot."""

import pytest

from games.core.controls import ALL_WAYS, Controls
from games.core.rng import Rng
from games.pacman.autopilot import Autopilot
from games.pacman.board import Ground
from games.pacman.rules import new_game
from tests.pacman.setups import with_one_ghost
from tests.playing import fly, wait


def mash(world, seed, ticks):
    rng, held = Rng(seed), None
    for _ in range(ticks):
        tapped = None if rng.below(12) else rng.choice(ALL_WAYS)
        held = tapped or (held if rng.below(30) else None)
        world.step(Controls(held, tapped))
        yield world


@pytest.mark.parametrize("seed", range(5))
def test_he_keeps_to_the_corridors_a_cell_at_a_time_whatever_is_pressed(seed):
    world = new_game(seed)
    world.ghosts = []
    pacman = world.pacman
    cell, moved_at = pacman.cell, -6
    for _ in mash(world, seed, 3000):
        if pacman.cell != cell:
            assert pacman.cell == (cell.x + pacman.facing.dx, cell.y + pacman.facing.dy)
            assert world.board.ground(*pacman.cell) is Ground.CORRIDOR
            assert world.tick - moved_at >= 6
            cell, moved_at = pacman.cell, world.tick
    assert 0 < world.score == 254 - len(world.coins)


def test_the_autopilot_clears_the_board_no_faster_than_a_held_key():
    wins = 0
    for seed in range(20):
        world = new_game(seed)
        fly(world, Autopilot(world), last_tick=9000)
        wins += (world.outcome, world.score) == ("won", 254)
        assert world.pacman.steps * 8 <= world.tick
    assert wins >= 18


def test_a_new_autopilot_takes_over_at_any_tick():
    world = new_game(2)
    list(mash(world, 2, 100))
    for tick in range(101, 9000, 37):
        fly(world, Autopilot(world), last_tick=tick)
    assert world.outcome == "won"


def test_the_autopilot_keeps_clear_of_a_ghost_that_it_cannot_pass():
    world = with_one_ghost("o@@P@@*", 6, 5, 4, 3)
    wait(world, 120)
    fly(world, Autopilot(world), last_tick=1200)
    assert (world.outcome, world.ghosts[0].steps) == (None, 73)
