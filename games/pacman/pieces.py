"""What stands on a board: PacMan, the ghosts and the coins."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from games.core.controls import Way
from games.pacman.board import Cell, Exits


class GhostColour(IntEnum):
    """A ghost is known by its colour."""

    RED = 0
    BLUE = 1
    YELLOW = 2
    PINK = 3


@dataclass(slots=True, kw_only=True)
class Agent:
    """Anything that walks. A move takes effect at once, and a view may draw it as a glide."""

    cell: Cell
    facing: Way
    """The way that the agent last travelled, which a mouth or a pair of eyes shows."""
    came_from: Cell | None = None
    """The cell that the agent last left, or None until it has moved."""
    moved_at: int = 0
    steps: int = 0

    def move(self, way: Way, exits: Exits, tick: int) -> None:
        """Go one cell, by a way that is open."""
        self.came_from, self.cell = self.cell, exits[self.cell][way]
        self.facing, self.moved_at = way, tick
        self.steps += 1


@dataclass(slots=True, kw_only=True)
class PacMan(Agent):
    facing: Way = Way.RIGHT


@dataclass(slots=True, kw_only=True)
class Ghost(Agent):
    colour: GhostColour
    facing: Way = Way.UP


@dataclass(slots=True)
class Coins:
    """A set of cells, kept as a bit each so that it is quick to copy and always in one order."""

    rows: list[int]

    @classmethod
    def on(cls, cells: Iterable[Cell], height: int) -> Self:
        rows = [0] * height
        for x, y in cells:
            rows[y] |= 1 << x
        return cls(rows)

    def __contains__(self, cell: Cell) -> bool:
        return bool(self.rows[cell.y] >> cell.x & 1)

    def __iter__(self) -> Iterator[Cell]:
        """The coins come in reading order."""
        for y, row in enumerate(self.rows):
            yield from (Cell(x, y) for x in range(row.bit_length()) if row >> x & 1)

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.rows))

    def remove(self, cell: Cell) -> None:
        self.rows[cell.y] &= ~(1 << cell.x)
