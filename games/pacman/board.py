"""The ground that a game is played on, and the ways across it. It holds nothing that changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from games.core.controls import ALL_WAYS, Way
from games.core.world import shared


class Cell(NamedTuple):
    """A column and a row, from 0 at the top left."""

    x: int
    y: int


class Ground(StrEnum):
    WALL = "#"
    CORRIDOR = "@"
    LAIR = "o"
    DOOR = "E"
    FILLER = "x"
    """Filler is the inside of a thick wall, or the outside of the maze."""


Exits = Mapping[Cell, Mapping[Way, Cell]]
"""For each cell that an agent may be in, in reading order, where each open way leads.

The ways come in the order that settles ties: up, left, down, right.
"""


@shared
@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]
    """The rows are all of one length, with a Ground's character for each cell."""

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def ground(self, x: int, y: int) -> Ground:
        """Beyond the edges, all is filler."""
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return Ground(self.rows[y][x]) if is_inside else Ground.FILLER

    def cells(self, *grounds: Ground) -> Iterator[Cell]:
        """The cells that have any of these grounds, in reading order."""
        marks = "".join(grounds)
        for y, row in enumerate(self.rows):
            if any(map(row.__contains__, marks)):
                yield from [Cell(x, y) for x, mark in enumerate(row) if mark in marks]

    def beside(self, cell: Cell, way: Way) -> tuple[int, int]:
        """The place one step away, open or not. All exits follow from this."""
        return cell.x + way.dx, cell.y + way.dy

    @cached_property
    def corridors(self) -> Exits:
        """The exits that PacMan may take."""
        return self._exits(Ground.CORRIDOR)

    @cached_property
    def ghost_ways(self) -> Exits:
        """The exits that ghosts may take: those of the corridors, the lair and its door."""
        return self._exits(Ground.CORRIDOR, Ground.LAIR, Ground.DOOR)

    def _exits(self, *grounds: Ground) -> Exits:
        cells: dict[tuple[int, int], Cell] = {cell: cell for cell in self.cells(*grounds)}
        return {
            cell: {way: to for way in ALL_WAYS if (to := cells.get(self.beside(cell, way)))}
            for cell in cells.values()
        }


def distances_from(origin: Cell, exits: Exits) -> dict[Cell, int]:
    """The fewest steps to each cell that can be reached, nearest first."""
    distances = {origin: 0}
    queue = [origin]
    for cell in queue:
        steps = distances[cell] + 1
        for neighbour in exits[cell].values():
            if neighbour not in distances:
                distances[neighbour] = steps
                queue.append(neighbour)
    return distances


def path_back(cell: Cell, distances: Mapping[Cell, int], exits: Exits) -> tuple[Cell, ...]:
    """A shortest path from a cell to the origin of `distances`, with both of its ends."""
    path = [cell]
    while distances[cell]:
        cell = min(exits[cell].values(), key=distances.__getitem__)
        path.append(cell)
    return tuple(path)
