"""Fits the rules' rows to the height of the picture. Widths never change."""

from typing import NamedTuple, Self

from games.core.box import Box, clamp
from games.leap.art import TILE_PIXELS
from games.leap.pieces import HEIGHT, TILE
from games.leap.units import to_pixels

SIZE = (342, 256)
"""The field at its least, where a row is as deep as a tile is wide."""
MOST_HEIGHT = 624
MOST_DEPTH = 2 * TILE_PIXELS
ROW_COUNT = HEIGHT // TILE


class Rows(NamedTuple):
    """Where the rows lie in the picture, in art pixels."""

    depth: int = TILE_PIXELS
    top: int = 0
    """The height that the rows leave over, which goes to the scenery above them."""

    @classmethod
    def filling(cls, height: int) -> Self:
        depth = clamp(height // ROW_COUNT, TILE_PIXELS, MOST_DEPTH)
        return cls(depth, height - ROW_COUNT * depth)

    @property
    def height(self) -> int:
        return self.top + ROW_COUNT * self.depth

    def y(self, units: int) -> int:
        """The y in the picture of a y in the rules."""
        return self.top + (units * self.depth + TILE // 2) // TILE

    def place(self, x: int, y: int) -> tuple[int, int]:
        """The place in the picture of a place in the rules."""
        return to_pixels(x), self.y(y)

    def band(self, y: int, count: int = 1) -> Box:
        """The box of `count` whole rows, the first of which has its middle at the rules' `y`."""
        return Box(0, self.y(y) - self.depth // 2, SIZE[0], count * self.depth)
