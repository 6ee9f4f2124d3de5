"""The wall: a grid with one mark for each block, and what each mark stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.breakout.pieces import RAILS, Ball
from games.core.box import Box
from games.core.units import box_in_units, to_units

COLUMNS, MOST_ROWS = 15, 16
FIRST_BLOCK = box_in_units(8, 24, 16, 8)
"""The box of the wall's top left cell. The ball has room to run above it."""

GAP, STEEL, BOMB = ".", "#", "!"
COLOUR_NAMES = {
    "B": "blue",
    "T": "teal",
    "G": "green",
    "Y": "yellow",
    "O": "orange",
    "R": "red",
    "P": "pink",
    "V": "violet",
    "W": "white",
}
COLOURS = "".join(COLOUR_NAMES)
"""The marks of the plain blocks, cheapest first."""
TOUGH = "23"
CRACKS = {"2": "a", "3": "b", "b": "c"}
"""The mark that a hit leaves on a tough block. One hit breaks any other block but steel."""
POINTS = {mark: 10 * rank for rank, mark in enumerate(COLOURS, start=1)}
POINTS |= {BOMB: 50, "a": 100, "2": 100, "b": 150, "c": 150, "3": 150}
"""What each block that can break is worth, by its mark."""


def hits_to_break(mark: str) -> int:
    """How many more hits a block takes, if it is not steel."""
    return 1 + hits_to_break(CRACKS[mark]) if mark in CRACKS else 1


class Cell(NamedTuple):
    row: int
    column: int

    @staticmethod
    def under(x: int, y: int) -> "Cell":
        left, top, width, height = FIRST_BLOCK
        return Cell((y - top) // height, (x - left) // width)

    @property
    def box(self) -> Box:
        return FIRST_BLOCK.moved(self.column * FIRST_BLOCK.width, self.row * FIRST_BLOCK.height)


@dataclass(slots=True)
class Wall:
    rows: list[str]
    """The rows from the top down, each of COLUMNS marks."""

    def __getitem__(self, cell: Cell) -> str:
        return self.rows[cell.row][cell.column]

    def __setitem__(self, cell: Cell, mark: str) -> None:
        row = self.rows[cell.row]
        self.rows[cell.row] = row[: cell.column] + mark + row[cell.column + 1 :]

    @property
    def blocks_left(self) -> int:
        marks = "".join(self.rows)
        return len(marks) - marks.count(GAP) - marks.count(STEEL)

    def breakable(self) -> Iterator[Cell]:
        """Yield the cells of the blocks that can break, in reading order."""
        for row, marks in enumerate(self.rows):
            yield from (Cell(row, column) for column, mark in enumerate(marks) if mark in POINTS)

    def blocks_in(self, area: Box) -> list[Cell]:
        """The blocks that overlap an area, steel included, in reading order."""
        left, top, width, height = FIRST_BLOCK
        x, y = area.x - left, area.y - top
        if y >= len(self.rows) * height:
            return []
        rows = range(max(y // height, 0), min((y + area.height - 1) // height + 1, len(self.rows)))
        columns = range(max(x // width, 0), min((x + area.width - 1) // width + 1, COLUMNS))
        return [
            Cell(row, column) for row in rows for column in columns if self.rows[row][column] != GAP
        ]

    def blocks_touching(self, cell: Cell) -> list[Cell]:
        return self.blocks_in(cell.box.grown(to_units(1)))

    def fly(self, ball: Ball) -> Box | None:
        """Move a ball for a tick, and return the rail or block that it bounced off."""
        reach = ball.reach
        near = self.blocks_in(reach)
        if not near and not any(map(reach.overlaps, RAILS)):
            ball.box = ball.box.moved(ball.dx, ball.dy)  # Most ticks, and most of a pilot's work.
            return None
        return ball.fly([*RAILS, *(cell.box for cell in near)])
