"""Shapes of any outline, which grow, shrink and take paint without a loop over their pixels."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.core.box import Box
from games.engine.gfx.palette import DARKER, Colour
from games.engine.gfx.sprite import Sprite


@dataclass(frozen=True)
class Stencil:
    """A picture's pixels as one long number, a byte each: 255 inside the shape and 0 outside.

    What moves off one side comes back on the other, so leave a margin around a shape.
    """

    width: int
    bits: int

    def __or__(self, other: "Stencil") -> "Stencil":
        return Stencil(self.width, self.bits | other.bits)

    def __and__(self, other: "Stencil") -> "Stencil":
        return Stencil(self.width, self.bits & other.bits)

    def __sub__(self, other: "Stencil") -> "Stencil":
        return Stencil(self.width, self.bits ^ self.bits & other.bits)

    def moved(self, dx: int, dy: int) -> "Stencil":
        shift = 8 * (dy * self.width + dx)
        return Stencil(self.width, self.bits >> shift if shift > 0 else self.bits << -shift)

    def edge(self, dx: int, dy: int) -> "Stencil":
        """The pixels from which a move this far leaves the shape."""
        return self - self.moved(-dx, -dy)

    def grown(self, reach: int) -> "Stencil":
        """The shape with `reach` added all round. Its parts must be at least that far across."""
        wide = self | self.moved(reach, 0) | self.moved(-reach, 0)
        return wide | wide.moved(0, reach) | wide.moved(0, -reach)

    def shrunk(self, reach: int) -> "Stencil":
        """The shape with `reach` taken off all round. Its gaps must be at least that far across."""
        narrow = self & self.moved(reach, 0) & self.moved(-reach, 0)
        return narrow & narrow.moved(0, reach) & narrow.moved(0, -reach)

    def rounded(self) -> "Stencil":
        """The shape without its corner pixels."""
        across = self.moved(1, 0) & self.moved(-1, 0)
        return self & (across | self.moved(0, 1) & self.moved(0, -1))


class StencilPainter:
    """A picture that is painted through stencils."""

    def __init__(self, box: Box) -> None:
        """`box` places the picture in a larger one, whose textures it lines up with."""
        self._left, self._top, self._width, self._height = box
        self._pixels = 0

    def stencil(self, rows: Iterable[bytes]) -> Stencil:
        """Make a stencil from a byte for each of the picture's pixels."""
        return Stencil(self._width, int.from_bytes(b"".join(rows)))

    def fill(self, colour: Colour, shape: Stencil) -> None:
        self._put(int.from_bytes(colour.encode() * (self._width * self._height)), shape)

    def cover(self, texture: Sprite) -> None:
        self._pixels = self._tiled(texture)

    def tile(self, texture: Sprite, shape: Stencil) -> None:
        self._put(self._tiled(texture), shape)

    def darken(self, shape: Stencil) -> None:
        self._put(int.from_bytes(self.sprite().pixels.translate(DARKER)), shape)

    def sprite(self) -> Sprite:
        return Sprite(self._width, self._height, self._pixels.to_bytes(self._width * self._height))

    def _put(self, pixels: int, shape: Stencil) -> None:
        self._pixels ^= (self._pixels ^ pixels) & shape.bits

    def _tiled(self, texture: Sprite) -> int:
        width, height = self._width, self._height
        x, y = self._left % texture.width, self._top % texture.height
        across, down = width // texture.width + 2, height // texture.height + 2
        band = b"".join([(row * across)[x : x + width] for row in texture.rows()])
        return int.from_bytes((band * down)[y * width : (y + height) * width])
