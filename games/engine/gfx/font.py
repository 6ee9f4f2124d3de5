"""The bitmap font. A line of text is a sprite."""

from functools import cache, lru_cache

from games.engine.gfx.palette import CLEAR, INK, WHITE, Colour
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite

CAP_HEIGHT = 9
FONT_HEIGHT = 11
LINE_HEIGHT = 13
MOST_CHARACTERS = 120
"""More than fits across any stage. Longer lines are cut."""


@cache
def _glyphs() -> dict[str, list[bytes]]:
    """Each character's rows. The sheet names each band of frames by the characters in it."""
    font = sheet("font")
    return {
        character: glyph.rows() + [CLEAR.encode() * glyph.width] * (FONT_HEIGHT - glyph.height)
        for characters in font.names()
        for character, glyph in zip(characters, font.frames(characters), strict=True)
    }


def _spell(text: str) -> list[list[bytes]]:
    glyphs = _glyphs()
    return [glyphs.get(character) or glyphs["?"] for character in text or " "]


def text_width(text: str) -> int:
    return sum(len(glyph[0]) + 1 for glyph in _spell(text)) - 1


@lru_cache(maxsize=256)
def lettering(text: str, colour: Colour = WHITE) -> Sprite:
    rows = (CLEAR.encode().join(row) for row in zip(*_spell(text[:MOST_CHARACTERS]), strict=True))
    return Sprite.of_rows(row.replace(INK.encode(), colour.encode()) for row in rows)


@lru_cache(maxsize=64)
def wrap(text: str, width: int) -> tuple[str, ...]:
    """Break text into lines of at most `width` pixels, at spaces where there are any."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and text_width(f"{line} {word}") > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and text_width(line[:MOST_CHARACTERS]) > width:
                cut = next(
                    end for end in range(1, len(line)) if text_width(line[: end + 1]) > width
                )
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
