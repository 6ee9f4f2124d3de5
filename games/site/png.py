"""Writes a sprite as a PNG file in the arcade's palette."""

import struct
import zlib
from base64 import b64encode

from games.engine.gfx.palette import RGBA
from games.engine.gfx.sprite import Sprite

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS_INDEXED = bytes((8, 3, 0, 0, 0))
_UNFILTERED = b"\0"


def enlarged(sprite: Sprite, zoom: int) -> Sprite:
    wide = (bytes(letter for letter in row for _ in range(zoom)) for row in sprite.rows())
    return Sprite.of_rows(row for row in wide for _ in range(zoom))


def png(sprite: Sprite) -> bytes:
    letters = bytes(sorted(set(sprite.pixels)))
    indices = bytes.maketrans(letters, bytes(range(len(letters))))
    rows = b"".join(_UNFILTERED + row.translate(indices) for row in sprite.rows())
    chunks = (
        b"IHDR" + struct.pack(">II", sprite.width, sprite.height) + _EIGHT_BITS_INDEXED,
        b"PLTE" + b"".join(RGBA[letter][:3] for letter in letters),
        b"tRNS" + bytes(RGBA[letter][3] for letter in letters),
        b"IDAT" + zlib.compress(rows, 9),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def css_url(sprite: Sprite) -> str:
    """The picture itself, for a style sheet to show with no download."""
    return f"url(data:image/png;base64,{b64encode(png(sprite)).decode()})"
