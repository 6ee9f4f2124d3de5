"""The wall: a grid with one mark for each block, and what each mark stands for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.breakout.pieces import RAILS, Ball
from games.core.box import Box
from games.core.units import UNITS_PER_PIXEL, box_in_units

COLUMNS, MOST_ROWS = 15, 16
FIRST_BLOCK = box_in_units(8, 24, 16, 8)
"""The top left cell. The ball has room to run above the wall."""

GAP, STEEL, BOMB = ".", "#", "!"
COLOURS = "BTGYORPVW"
"""Blue, teal, green, yellow, orange, red, pink, violet and white, from cheap to dear."""
TOUGH = "23"
CRACKS = {"2": "a", "3": "b", "b": "c"}
"""What a hit makes of a tough block. Any other block that can break is broken by one."""
POINTS = {mark: 10 * rank for rank, mark in enumerate(COLOURS, start=1)}
POINTS |= {BOMB: 50, "a": 100, "2": 100, "b": 150, "c": 150, "3": 150}
"""Of every block that can break."""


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
    """Each has COLUMNS marks."""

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
        """In reading order."""
        for row, marks in enumerate(self.rows):
            yield from (Cell(row, column) for column, mark in enumerate(marks) if mark in POINTS)

    def blocks_in(self, area: Box) -> list[Cell]:
        """The blocks that overlap an area, steel included, in reading order."""
        left, top, width, height = FIRST_BLOCK
        x, y = area.x - left, area.y - top
        rows = range(max(y // height, 0), min((y + area.height - 1) // height + 1, len(self.rows)))
        if not rows:
            return []
        columns = range(max(x // width, 0), min((x + area.width - 1) // width + 1, COLUMNS))
        return [
            Cell(row, column) for row in rows for column in columns if self.rows[row][column] != GAP
        ]

    def blocks_touching(self, cell: Cell) -> list[Cell]:
        return self.blocks_in(cell.box.grown(UNITS_PER_PIXEL))

    def fly(self, ball: Ball) -> Box | None:
        """Move a ball for a tick, and return the rail or block that it bounced off."""
        near = self.blocks_in(ball.box.grown(max(abs(ball.dx), abs(ball.dy)) + 1))
        return ball.fly([*RAILS, *(cell.box for cell in near)] if near else RAILS)
