"""The mazes of Arcade mode.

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
from games.pacman.levels import COIN, LEGEND, START, BoardText, read_board_text
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_UNITS, HALF_CELL_UNITS

MAZES = ("courtyard", "cloister", "belfry", "crypt")
"""The mazes' files in assets/levels/pacman. The levels take them in turn."""

POWER_DOT, TUNNEL, FRUIT = "O", "T", "F"
MARKS = {**LEGEND, **dict.fromkeys((POWER_DOT, TUNNEL, FRUIT), Ground.CORRIDOR)}
BED_COLUMNS = {GhostColour.RED: 0, GhostColour.PINK: 0, GhostColour.BLUE: -2, GhostColour.YELLOW: 2}
"""The column of each ghost's bed, counted from the middle of the lair's door."""
LAIR_DEPTH = 3 * CELL_UNITS
"""The distance from the porch down to the beds."""


class Spot(NamedTuple):
    """A place in units, from the top left corner of the maze."""

    x: int
    y: int

    @classmethod
    def centre_of(cls, *cells: Cell) -> Self:
        """The middle of a cell, or of several."""
        columns, rows = zip(*cells, strict=True)
        x, y = (sum(axis) * CELL_UNITS // len(cells) + HALF_CELL_UNITS for axis in (columns, rows))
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
    """Every dot of the maze, power dots included."""
    power_dots: tuple[Cell, ...]
    tunnels: tuple[Cell, ...]
    start: Spot
    fruit_cells: tuple[Cell, ...]
    porch_cells: tuple[Cell, ...]
    """The porch is the two cells just above the lair's door."""

    @cached_property
    def width(self) -> int:
        """The maze's width in units."""
        return self.board.width * CELL_UNITS

    @cached_property
    def tunnel_set(self) -> frozenset[Cell]:
        """The tunnels again, for the look-up that each ghost makes on every tick."""
        return frozenset(self.tunnels)

    @cached_property
    def fruit_spot(self) -> Spot:
        return Spot.centre_of(*self.fruit_cells)

    @cached_property
    def porch(self) -> Spot:
        return Spot.centre_of(*self.porch_cells)

    @cached_property
    def steps_home(self) -> Mapping[Cell, int]:
        """The fewest steps from each corridor to the porch."""
        left, right = (distances_from(cell, self.board.corridors) for cell in self.porch_cells)
        return {cell: min(steps, right[cell]) for cell, steps in left.items()}

    def bed(self, colour: GhostColour) -> Spot:
        return Spot(self.porch.x + BED_COLUMNS[colour] * CELL_UNITS, self.porch.y + LAIR_DEPTH)

    def corner(self, colour: GhostColour) -> Cell:
        """Where a ghost heads when it scatters. It is outside the maze, so the ghost circles."""
        x = self.board.width - 3 if colour in (GhostColour.RED, GhostColour.BLUE) else 2
        return Cell(x, -3 if colour in (GhostColour.RED, GhostColour.PINK) else self.board.height)


def read_layout(name: str, text: str) -> Layout:
    board_text = read_board_text(text, MARKS)
    board = TunnelBoard(board_text.grounds(MARKS))
    start, fruit, door = (_pair(board_text, mark) for mark in (START, FRUIT, Ground.DOOR))
    porch = tuple(Cell(x, y - 1) for x, y in door)
    if not all(cell in board.corridors for cell in porch):
        raise board_text.fault("the door", door[0], "needs a corridor above it")
    reach = distances_from(start[0], board.corridors)
    for cell, exits in board.corridors.items():
        if cell not in reach:
            raise board_text.fault("the corridor", cell, "is out of PacMan's reach")
        if len(exits) < 2:
            raise board_text.fault("the corridor", cell, "is a dead end, where a ghost would stick")
    power_dots, tunnels = tuple(board_text.find(POWER_DOT)), tuple(board_text.find(TUNNEL))
    dots = (*board_text.find(COIN), *power_dots)
    return Layout(name, board, dots, power_dots, tunnels, Spot.centre_of(*start), fruit, porch)


def _pair(board_text: BoardText, mark: str) -> tuple[Cell, ...]:
    cells = board_text.find(mark)
    if len(cells) != 2 or cells[1] != (cells[0].x + 1, cells[0].y):
        raise LevelError(f"the maze needs one {mark}{mark}, and no other {mark}")
    return tuple(cells)


def layout_for(level: int) -> Layout:
    return _built_in(MAZES[(level - 1) % len(MAZES)])


@cache
def _built_in(name: str) -> Layout:
    return read_layout(name, read_asset(f"levels/pacman/{name}.txt"))
