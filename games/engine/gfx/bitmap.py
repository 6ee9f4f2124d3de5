"""A picture under construction, for things that are drawn once and shown every frame."""

from collections.abc import Sequence
from math import isqrt

from games.core.box import Box
from games.core.rng import Rng
from games.engine.gfx.palette import CLEAR, DARKER, SHADOW, Colour
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_SHADOW = ord(SHADOW)


class Bitmap(Surface):
    def __init__(self, width: int, height: int, colour: Colour = CLEAR) -> None:
        self.width = width
        self.height = height
        self._pixels = bytearray(colour.encode() * (width * height))

    @staticmethod
    def of(sprite: Sprite) -> "Bitmap":
        """A copy to draw on."""
        bitmap = Bitmap(sprite.width, sprite.height)
        bitmap._pixels[:] = sprite.pixels
        return bitmap

    def sprite(self) -> Sprite:
        return Sprite(self.width, self.height, bytes(self._pixels))

    def draw(self, sprite: Sprite, x: int, y: int) -> None:
        pixels, width, corner = self._pixels, self.width, y * self.width + x
        is_inside = 0 <= x <= width - sprite.width and 0 <= y <= self.height - sprite.height
        for dx, dy, run in sprite.runs():
            if is_inside and run[0] != _SHADOW:
                start = corner + dy * width + dx
                pixels[start : start + len(run)] = run
            else:
                self._put(x + dx, y + dy, run)

    def fill(self, colour: Colour, box: Box) -> None:
        x, y, width, height = box
        if not (0 <= x <= self.width - width and 0 <= y <= self.height - height):
            x, y, width, height = box.within(self.box)
        if width <= 0:
            return
        pixels, run, corner = self._pixels, colour.encode() * width, y * self.width + x
        for start in range(corner, corner + height * self.width, self.width):
            end = start + width
            pixels[start:end] = pixels[start:end].translate(DARKER) if colour == SHADOW else run

    def dot(self, colour: Colour, x: int, y: int) -> None:
        self._put(x, y, colour.encode())

    def ellipse(self, colour: Colour, box: Box) -> None:
        for row in range(box.height):
            rise = 2 * row + 1 - box.height
            across = isqrt(box.width**2 * (box.height**2 - rise**2)) // box.height
            inset = (box.width - across) // 2
            self._put(box.x + inset, box.y + row, colour.encode() * (box.width - 2 * inset))

    def gradient(self, colours: Sequence[Colour], box: Box) -> None:
        """Dither from each colour to the next, downwards. Repeat one for a plain band."""
        for row in range(box.height):
            band, mix = divmod(row * (len(colours) - 1) * 16 // box.height, 16)
            four = "".join(colours[band + (mix > level)] for level in _BAYER[row % 4])
            self._put(box.x, box.y + row, (four.encode() * (box.width // 4 + 1))[: box.width])

    def tile(self, sprite: Sprite, box: Box) -> None:
        """Cover a box with copies of a sprite that has no clear or shadow pixels."""
        rows = [(row * (box.width // sprite.width + 1))[: box.width] for row in sprite.rows()]
        for row in range(box.height):
            self._put(box.x, box.y + row, rows[row % sprite.height])

    def speckle(self, colours: Sequence[Colour], box: Box, count: int, seed: int = 0) -> None:
        """Scatter single pixels: stars, gravel, grass."""
        rng = Rng(seed)
        for _ in range(count):
            x, y = box.x + rng.below(box.width), box.y + rng.below(box.height)
            self.dot(rng.choice(colours), x, y)

    def _put(self, x: int, y: int, run: bytes) -> None:
        if x < 0 or x + len(run) > self.width:
            run = run[max(-x, 0) : max(self.width - x, 0)]
            x = max(x, 0)
        if run and 0 <= y < self.height:
            start = y * self.width + x
            span = slice(start, start + len(run))
            self._pixels[span] = self._pixels[span].translate(DARKER) if run[0] == _SHADOW else run
