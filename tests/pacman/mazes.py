"""Small boards, and a player's hands."""

from games.engine.controls import IDLE, Controls
from games.pacman.board import Cell
from games.pacman.levels import read_board
from games.pacman.patrols import Patrol
from games.pacman.rules import new_game_on


def game(*rows, seed=0):
    return new_game_on(seed, read_board("\n".join(rows)))


def unhaunted(*rows):
    world = game(*rows)
    world.ghosts = []
    return world


def with_one_ghost(row, *beat, colour=0):
    """A one-row board, whose ghost starts on the first of these columns and paces along them."""
    world = game(row)
    cells = tuple(Cell(x, 0) for x in beat)
    world.patrols = (Patrol(cells[:1], cells),) * 4
    world.ghosts = [world.ghosts[colour]]
    world.ghosts[0].cell = cells[0]
    return world


def play(world, controls, ticks):
    return [event for _ in range(ticks) for event in world.step(controls)]


def wait(world, ticks):
    return play(world, IDLE, ticks)


def press(world, way, ticks=1):
    """A key goes down, and stays down for this long."""
    return world.step(Controls(way, way)) + play(world, Controls(way), ticks - 1)


def walk(world, *ways):
    return [event for way in ways for event in press(world, way) + wait(world, 9)]
