"""Small boards, and a player's hands."""

from games.core.controls import Controls
from games.pacman import art
from games.pacman.board import Cell
from games.pacman.levels import read_board
from games.pacman.patrols import Patrol
from games.pacman.rules import new_game_on
from tests.playing import wait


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


def hero(screen, facing):
    """Where he is seen, facing this way."""
    return screen.places(*(art.hero(facing, beat) for beat in range(len(art.CHOMP))))


def press(world, way, ticks=1):
    """A key goes down, and stays down for this long."""
    return world.step(Controls(way, way)) + wait(world, ticks - 1, Controls(way))


def walk(world, *ways):
    return [event for way in ways for event in press(world, way) + wait(world, 9)]
