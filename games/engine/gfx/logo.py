"""Marquee lettering: the font, enlarged with smooth corners, shaded and given depth."""

from collections.abc import Sequence
from functools import cache, lru_cache

from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import CAP_HEIGHT, lettering
from games.engine.gfx.palette import CLEAR, INK, WHITE, Colour
from games.engine.gfx.sprite import Sprite

_ON, _OFF = WHITE.encode(), CLEAR.encode()


@cache
def _block(scale: int, on: bool, left: bool, right: bool, above: bool, below: bool) -> list[bytes]:
    """One enlarged pixel. A corner is turned the other way where its neighbours make a step."""
    corners = [
        on != beside == over and on == opposite == under
        for over, under in ((above, below), (below, above))
        for beside, opposite in ((left, right), (right, left))
    ]
    reach = scale // 2 if on else (scale + 1) // 2
    last = scale - 1

    def is_on(x: int, y: int) -> bool:
        distances = (x + y, last - x + y, x + last - y, 2 * last - x - y)
        return on != any(
            turned and far < reach for turned, far in zip(corners, distances, strict=True)
        )

    return [b"".join(_ON if is_on(x, y) else _OFF for x in range(scale)) for y in range(scale)]


@cache
def _capital(character: str, scale: int) -> list[bytes]:
    """A glyph's rows, enlarged. Its bars are made as thick as its stems, and its steps sloped."""
    glyph = lettering(character)
    thin = {(x, y) for y, row in enumerate(glyph.rows()) for x, ink in enumerate(row) if ink in _ON}
    on = thin | {(x, y + 1) for x, y in thin}

    def block(x: int, y: int) -> list[bytes]:
        sides = ((x - 1, y) in on, (x + 1, y) in on, (x, y - 1) in on, (x, y + 1) in on)
        return _block(scale, (x, y) in on, *sides)

    lines = ([block(x, y) for x in range(glyph.width)] for y in range(CAP_HEIGHT + 1))
    return [b"".join(row) for line in lines for row in zip(*line, strict=True)]


def _striped(rows: list[bytes], face: Sequence[Colour], slant: bool) -> Sprite:
    lean = (len(rows) - 1) // 4 if slant else 0
    return Sprite.of_rows(
        (row + _OFF * min(y // 4, lean))
        .rjust(len(row) + lean, _OFF)
        .replace(_ON, face[y * len(face) // len(rows)].encode())
        for y, row in enumerate(rows)
    )


@lru_cache(maxsize=64)
def logo(
    text: str, scale: int, face: Sequence[Colour], side: Colour, slant: bool = False
) -> Sprite:
    """`text` in capitals, striped from top to bottom in the `face` colours."""
    glyphs = [_capital(character, scale) for character in text.upper()]
    rows = [(_OFF * scale).join(row) for row in zip(*glyphs, strict=True)]
    depths = [(min(depth - 1, 1), depth) for depth in range(1, scale + 1)]
    return _striped(rows, face, slant).extruded(side, (1, scale), depths).outlined(INK)


def small_logo(text: str, face: Sequence[Colour], side: Colour, slant: bool = False) -> Sprite:
    """A logo at the size of text. It is made taller, not bolder, so that its letters stay open."""
    capitals = lettering(text.upper()).rows()
    rows = [capitals[y] for y in sorted((*range(CAP_HEIGHT), 2, CAP_HEIGHT - 3))]
    return _striped(rows, face, slant).extruded(side, (0, 1), [(0, 1)]).outlined(INK)


def stacked(*lines: Sprite, gap: int = 0) -> Sprite:
    """Sprites one above another, centred."""
    height = sum(line.height + gap for line in lines) - gap
    picture = Bitmap(max(line.width for line in lines), height)
    y = 0
    for line in lines:
        picture.draw(line, (picture.width - line.width) // 2, y)
        y += line.height + gap
    return picture.sprite()
