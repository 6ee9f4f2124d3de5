"""A maze as Arcade's rules use it, made from a draft."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, Self

from games.core.controls import Way
from games.core.workshop.drafts import Draft
from games.core.workshop.text import built_in
from games.core.world import shared
from games.pacman.arcade import marks
from games.pacman.arcade.blueprint import BLUEPRINT, MAZES
from games.pacman.board import Board, Cell, distances_from
from games.pacman.pieces import GhostColour
from games.pacman.units import CELL_UNITS, HALF_CELL_UNITS

FULL_DOTS = 244
"""The dots of a built-in maze, which the rules' counts of dots are meant for."""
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


@dataclass(frozen=True)
class TunnelBoard(Board):
    mouths: tuple[int, ...]
    """The rows that run off one side and come back in at the other."""

    def beside(self, cell: Cell, way: Way) -> tuple[int, int]:
        x = cell.x + way.dx
        return x % self.width if cell.y in self.mouths else x, cell.y + way.dy


@shared
@dataclass(frozen=True)
class Layout:
    title: str
    style: str
    first_level: int
    """A game that starts in this maze has the difficulty of this level."""
    board: TunnelBoard
    dots: tuple[Cell, ...]
    """Every dot of the maze, power dots included."""
    power_dots: tuple[Cell, ...]
    tunnels: tuple[Cell, ...]
    start_cells: tuple[Cell, ...]
    fruit_cells: tuple[Cell, ...]
    porch_cells: tuple[Cell, ...]
    """The porch is the two cells just above the lair's door. A maze without a lair has none."""
    haunts: tuple[Cell, ...]
    """Where each loose ghost starts, and returns to when it is eaten."""

    @cached_property
    def start(self) -> Spot:
        return Spot.centre_of(*self.start_cells)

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

    @cached_property
    def _steps_to_haunts(self) -> dict[Cell, Mapping[Cell, int]]:
        return {}

    def steps_to(self, haunt: Cell | None) -> Mapping[Cell, int]:
        """The fewest steps from each corridor to a loose ghost's haunt, or else to the porch."""
        if haunt is None:
            return self.steps_home
        if haunt not in self._steps_to_haunts:
            self._steps_to_haunts[haunt] = distances_from(haunt, self.board.corridors)
        return self._steps_to_haunts[haunt]

    def share(self, dots: int) -> int:
        """A count of dots, made smaller for a maze that has few."""
        return dots * min(len(self.dots), FULL_DOTS) // FULL_DOTS

    def bed(self, colour: GhostColour) -> Spot:
        return Spot(self.porch.x + BED_COLUMNS[colour] * CELL_UNITS, self.porch.y + LAIR_DEPTH)

    def corner(self, colour: GhostColour) -> Cell:
        """Where a ghost heads when it scatters. It is outside the maze, so the ghost circles."""
        x = self.board.width - 3 if colour in (GhostColour.RED, GhostColour.BLUE) else 2
        return Cell(x, -3 if colour in (GhostColour.RED, GhostColour.PINK) else self.board.height)


@lru_cache(maxsize=128)
def _pieces_in(row: str, y: int) -> dict[str, list[Cell]]:
    """Where each kind of piece stands in a row. A stroke in the editor changes few rows."""
    found: dict[str, list[Cell]] = {}
    for x, mark in enumerate(row):
        if mark in marks.OPEN and mark != marks.EMPTY:
            found.setdefault(mark, []).append(Cell(x, y))
    return found


def layout_of(draft: Draft) -> Layout:
    """Any draft has a layout, though only one without a fatal fault can be played."""
    found: dict[str, list[Cell]] = {mark: [] for mark in BLUEPRINT.pieces}
    for y, row in enumerate(draft.rows):
        for mark, cells in _pieces_in(row, y).items():
            found[mark] += cells
    lair = marks.lair_of(draft)
    return Layout(
        title=draft.name,
        style=draft.settings["style"],
        first_level=int(draft.settings["difficulty"]),
        board=TunnelBoard(marks.grounds_of(draft), marks.mouths_of(draft.rows)),
        dots=(*found[marks.DOT], *found[marks.POWER_DOT]),
        power_dots=tuple(found[marks.POWER_DOT]),
        tunnels=tuple(found[marks.TUNNEL]),
        start_cells=tuple(found[marks.START]),
        fruit_cells=tuple(found[marks.FRUIT]),
        porch_cells=tuple(Cell(*cell) for cell in marks.porch_of(lair)) if lair else (),
        haunts=tuple(found[marks.GHOST]),
    )


@cache
def built_in_layouts() -> tuple[Layout, ...]:
    return tuple(layout_of(built_in(BLUEPRINT, index)) for index in range(len(MAZES)))
