"""An unchanging picture, and the pictures that can be made from it."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar, cast

from games.core.box import Box
from games.engine.gfx.palette import CLEAR, COLOURS, DARKER, INK, RGBA, SHADOW, Colour

Method = TypeVar("Method", bound=Callable[..., Any])
Offset = tuple[int, int]
"""So many pixels to the right, and so many down."""

_CLEAR = CLEAR.encode()
_SOLID = "".join(COLOURS)
_CHANNELS = [bytes(rgba[channel] for rgba in RGBA) for channel in range(4)]
_SOLID_MASK = bytes(255 if chr(code) in COLOURS else 0 for code in range(256))
_RUN = re.compile(f"{SHADOW}+|[^{CLEAR}{SHADOW}]+".encode())


def _kept(method: Method) -> Method:
    """Keep each result for as long as the sprite lives, so that asking every frame is cheap."""

    @wraps(method)
    def keeper(sprite: "Sprite", *arguments: object) -> object:
        key = (method, arguments)
        if key not in sprite.derived:
            sprite.derived[key] = method(sprite, *arguments)
        return sprite.derived[key]

    return cast(Method, keeper)


class Sprite:
    """Its pixels are palette letters, row after row."""

    __slots__ = ("__weakref__", "derived", "height", "pixels", "width")

    def __init__(self, width: int, height: int, pixels: bytes) -> None:
        self.width = width
        self.height = height
        self.pixels = pixels
        self.derived: dict[object, object] = {}

    @staticmethod
    def of_rows(rows: Iterable[bytes]) -> "Sprite":
        rows = list(rows)
        return Sprite(len(rows[0]), len(rows), b"".join(rows))

    def rows(self) -> list[bytes]:
        return [self.pixels[y * self.width : (y + 1) * self.width] for y in range(self.height)]

    def rgba(self) -> bytes:
        rgba = bytearray(4 * len(self.pixels))
        for channel, table in enumerate(_CHANNELS):
            rgba[channel::4] = self.pixels.translate(table)
        return bytes(rgba)

    @_kept
    def runs(self) -> list[tuple[int, int, bytes]]:
        """Each unbroken stretch of colour, or of shadow, with its x and y."""
        rows = enumerate(self.rows())
        return [(run.start(), y, run[0]) for y, row in rows for run in _RUN.finditer(row)]

    @_kept
    def flipped(self) -> "Sprite":
        """Left for right."""
        return Sprite.of_rows(row[::-1] for row in self.rows())

    @_kept
    def turned(self, quarters: int, /) -> "Sprite":
        """Clockwise."""
        turned = Sprite(self.width, self.height, self.pixels)
        for _ in range(quarters % 4):
            turned = Sprite.of_rows(
                turned.pixels[x :: turned.width][::-1] for x in range(turned.width)
            )
        return turned

    @_kept
    def cropped(self, box: Box, /) -> "Sprite":
        return Sprite.of_rows(row[box.x : box.right] for row in self.rows()[box.y : box.bottom])

    @_kept
    def recoloured(self, old: Iterable[Colour], new: Iterable[Colour], /) -> "Sprite":
        """Swap colours one for one. Give strings of letters, or ramps."""
        table = bytes.maketrans("".join(old).encode(), "".join(new).encode())
        return Sprite(self.width, self.height, self.pixels.translate(table))

    @_kept
    def darkened(self) -> "Sprite":
        table = DARKER[: ord(CLEAR)] + _CLEAR + DARKER[ord(CLEAR) + 1 :]
        return Sprite(self.width, self.height, self.pixels.translate(table))

    @_kept
    def silhouette(self, colour: Colour = SHADOW, /) -> "Sprite":
        return self.recoloured(_SOLID, colour * len(_SOLID))

    def extruded(self, colour: Colour, room: Offset, offsets: Iterable[Offset]) -> "Sprite":
        """Larger by `room`, and over copies of its shape in one colour that lie within that."""
        right, down = room
        width, height = self.width + right, self.height + down
        padded = (_CLEAR * right).join(self.rows()).ljust(width * height, _CLEAR)
        solid, copies = int.from_bytes(padded.translate(_SOLID_MASK)), 0
        for dx, dy in offsets:
            copies |= solid >> 8 * (dy * width + dx)
        return Sprite(width, height, _inked(padded, copies & ~solid, colour))

    @_kept
    def outlined(self, colour: Colour = INK, /) -> "Sprite":
        """One pixel larger on every side."""
        width, height = self.width + 2, self.height + 2
        margin = _CLEAR * (width + 1)
        padded = margin + (2 * _CLEAR).join(self.rows()) + margin
        # As one long number, the whole picture shifts and masks at the speed of C.
        solid = int.from_bytes(padded.translate(_SOLID_MASK))
        edge = (solid << 8 | solid >> 8 | solid << 8 * width | solid >> 8 * width) & ~solid
        return Sprite(width, height, _inked(padded, edge, colour))


def _inked(pixels: bytes, mask: int, colour: Colour) -> bytes:
    """`mask` has a byte for each pixel: 255 where it takes the colour, and otherwise 0."""
    ink = int.from_bytes(colour.encode() * len(pixels))
    return (int.from_bytes(pixels) & ~mask | ink & mask).to_bytes(len(pixels))
