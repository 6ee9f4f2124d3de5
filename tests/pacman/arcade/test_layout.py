import copy

import pytest

from games.core.controls import Way
from games.pacman.arcade.rules import DESIGNED_LEVELS, new_game
from games.pacman.board import Cell, Ground
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_UNITS

every_maze = pytest.mark.parametrize("level", range(1, DESIGNED_LEVELS + 1))


def layout_for(level):
    return new_game(0, level).layout


def test_four_mazes_take_turns():
    boards = [layout_for(level).board for level in range(1, 9)]
    assert len(set(boards)) == DESIGNED_LEVELS == 4
    assert boards[:4] == boards[4:]


@every_maze
def test_a_maze_is_28_by_30_with_240_dots_and_a_power_dot_in_each_quarter(level):
    layout = layout_for(level)
    assert (layout.board.width, layout.board.height, len(layout.dots)) == (28, 30, 244)
    assert len({(x // 14, y // 15) for x, y in layout.power_dots}) == len(layout.power_dots) == 4


@every_maze
def test_a_maze_is_symmetric_and_its_corridors_are_one_cell_wide(level):
    board = layout_for(level).board
    assert all(row == row[::-1] for row in board.rows)
    for x, y in board.corridors:
        assert not {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= board.corridors.keys()


@every_maze
def test_every_opening_in_the_side_is_a_tunnel_to_the_other_side(level):
    layout = layout_for(level)
    mouths = [cell for cell in layout.board.corridors if cell.x == 0]
    assert mouths
    for mouth in mouths:
        assert mouth in layout.tunnels
        assert layout.board.corridors[mouth][Way.LEFT] == Cell(27, mouth.y)


@every_maze
def test_the_beds_are_in_the_lair(level):
    layout = layout_for(level)
    for x, y in map(layout.bed, GhostColour):
        assert layout.board.ground(x // CELL_UNITS, y // CELL_UNITS) is Ground.LAIR


def test_copies_of_a_world_share_the_layout():
    world = new_game(0)
    assert copy.deepcopy(world).layout is world.layout
