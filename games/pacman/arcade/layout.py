"""The mazes of Arcade mode, and the units that places in them are measured in.

A maze is a board file with four more marks: `O` is a power dot, `T` a tunnel, and the pairs `PP`
and `FF` have PacMan's start and the fruit between them.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, Self

from games.core.assets import read_asset
from games.core.controls import Way
from games.core.levels import LevelError
from games.core.world import shared
from games.pacman.board import Board, Cell, Ground, distances_from
from games.pacman.levels import COIN, LEGEND, START, Drawing, read_drawing
from games.pacman.pieces import Colour

PIXEL = 396
"""Units in a pixel: the fewest that make every speed a whole number."""
TILE = 8 * PIXEL
HALF_TILE = TILE // 2
PERCENT = 5
"""Units a tick for each percent of full speed, which is 75.76 pixels a second."""

MAZES = ("courtyard", "cloister", "belfry", "crypt")
"""In assets/levels/pacman. The levels take them in turn."""

POWER_DOT, TUNNEL, FRUIT = "O", "T", "F"
MARKS = {**LEGEND, **dict.fromkeys((POWER_DOT, TUNNEL, FRUIT), Ground.CORRIDOR)}
BED_COLUMNS = {Colour.RED: 0, Colour.PINK: 0, Colour.BLUE: -2, Colour.YELLOW: 2}
"""Counted from the middle of the door."""
LAIR_DEPTH = 3 * TILE
"""From the porch down to the beds."""


class Spot(NamedTuple):
    """A place in units, from the top left corner of the maze."""

    x: int
    y: int

    @classmethod
    def amid(cls, *cells: Cell) -> Self:
        """The middle of a cell, or of several."""
        columns, rows = zip(*cells, strict=True)
        x, y = (sum(axis) * TILE // len(cells) + HALF_TILE for axis in (columns, rows))
        return cls(x, y)


class TunnelBoard(Board):
    """A corridor that runs off one side comes back in at the other."""

    def beside(self, cell: Cell, way: Way) -> tuple[int, int]:
        return (cell.x + way.dx) % self.width, cell.y + way.dy


@shared
@dataclass(frozen=True)
class Layout:
    name: str
    board: TunnelBoard
    dots: tuple[Cell, ...]
    """The power dots among them."""
    power_dots: tuple[Cell, ...]
    tunnels: tuple[Cell, ...]
    start: Spot
    fruit_cells: tuple[Cell, ...]
    porch_cells: tuple[Cell, ...]
    """Those just above the lair's door."""

    @cached_property
    def width(self) -> int:
        """In units."""
        return self.board.width * TILE

    @cached_property
    def fruit_spot(self) -> Spot:
        return Spot.amid(*self.fruit_cells)

    @cached_property
    def porch(self) -> Spot:
        return Spot.amid(*self.porch_cells)

    @cached_property
    def steps_home(self) -> Mapping[Cell, int]:
        """From each corridor to the porch."""
        left, right = (distances_from(cell, self.board.corridors) for cell in self.porch_cells)
        return {cell: min(steps, right[cell]) for cell, steps in left.items()}

    def bed(self, colour: Colour) -> Spot:
        return Spot(self.porch.x + BED_COLUMNS[colour] * TILE, self.porch.y + LAIR_DEPTH)

    def corner(self, colour: Colour) -> Cell:
        """Where a ghost heads when it scatters. It is outside the maze, so the ghost circles."""
        x = self.board.width - 3 if colour in (Colour.RED, Colour.BLUE) else 2
        return Cell(x, -3 if colour in (Colour.RED, Colour.PINK) else self.board.height)


def read_layout(name: str, text: str) -> Layout:
    drawing = read_drawing(text, MARKS)
    board = TunnelBoard(drawing.grounds(MARKS))
    start, fruit, door = (_pair(drawing, mark) for mark in (START, FRUIT, Ground.DOOR))
    porch = tuple(Cell(x, y - 1) for x, y in door)
    if not all(cell in board.corridors for cell in porch):
        raise drawing.fault("the door", door[0], "needs a corridor above it")
    reach = distances_from(start[0], board.corridors)
    for cell, exits in board.corridors.items():
        if cell not in reach:
            raise drawing.fault("the corridor", cell, "is out of PacMan's reach")
        if len(exits) < 2:
            raise drawing.fault("the corridor", cell, "is a dead end, where a ghost would stick")
    power_dots, tunnels = tuple(drawing.find(POWER_DOT)), tuple(drawing.find(TUNNEL))
    dots = (*drawing.find(COIN), *power_dots)
    return Layout(name, board, dots, power_dots, tunnels, Spot.amid(*start), fruit, porch)


def _pair(drawing: Drawing, mark: str) -> tuple[Cell, ...]:
    cells = drawing.find(mark)
    if len(cells) != 2 or cells[1] != (cells[0].x + 1, cells[0].y):
        raise LevelError(f"the maze needs one {mark}{mark}, and no other {mark}")
    return tuple(cells)


def layout_for(level: int) -> Layout:
    return _built_in(MAZES[(level - 1) % len(MAZES)])


@cache
def _built_in(name: str) -> Layout:
    return read_layout(name, read_asset(f"levels/pacman/{name}.txt"))
