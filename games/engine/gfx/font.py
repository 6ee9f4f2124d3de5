"""The bitmap font. A line of text is a sprite."""

import unicodedata
from functools import cache, lru_cache

from games.engine.gfx.palette import CLEAR, INK, WHITE, Colour
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite

CAP_HEIGHT = 9
FONT_HEIGHT = 11
LINE_HEIGHT = 13
MOST_CHARACTERS = 120
"""More than fits across any stage. Longer lines are cut."""
ACCENT_HEIGHT = 2
"""The rows above a small letter. A taller letter is squeezed to leave them free."""

_ABOVE = {
    "\u0300": "`",
    "\u0301": "\u00b4",
    "\u0302": "\u02c6",
    "\u0303": "\u02dc",
    "\u0304": "¯",
    "\u0306": "˘",
    "\u0307": "˙",
    "\u0308": "¨",
    "\u030a": "˚",
    "\u030b": "˝",
    "\u030c": "ˇ",
}
_BELOW = {"\u0326": "\u00b8", "\u0327": "\u00b8", "\u0328": "\u02db"}
"""These two give the glyph that stands in the sheet for each combining accent."""
_ALIKE = {"\u00a0": " ", "\u202f": " ", "\u2010": "-", "\u2011": "-", "\u2212": "-", "Đ": "Ð"}
_DOTLESS = {"i": "\u0131"}


@cache
def _glyphs() -> dict[str, list[bytes]]:
    """Each character's rows. The sheet names each band of frames by the characters in it."""
    font = sheet("font")
    return {
        character: glyph.rows() + [CLEAR.encode() * glyph.width] * (FONT_HEIGHT - glyph.height)
        for characters in font.names()
        for character, glyph in zip(characters, font.frames(characters), strict=True)
    }


@lru_cache(maxsize=256)
def _composed(character: str) -> list[bytes]:
    """Draw a character that the sheet lacks from a letter and its accents, or else as "?"."""
    glyphs = _glyphs()
    parts = unicodedata.normalize("NFD", _ALIKE.get(character, character))
    letter, accents = parts[0], parts[1:]
    if letter not in glyphs:
        return glyphs["?"]
    rows = glyphs[letter]
    if above := next((_ABOVE[accent] for accent in accents if accent in _ABOVE), None):
        rows = _overlaid(_squeezed(glyphs[_DOTLESS.get(letter, letter)]), glyphs[above])
    if below := next((_BELOW[accent] for accent in accents if accent in _BELOW), None):
        rows = _overlaid(rows, glyphs[below])
    return rows if letter.isalpha() or not accents else glyphs["?"]


def _squeezed(glyph: list[bytes]) -> list[bytes]:
    """Make room for an accent, by dropping a repeated row from each end of a tall letter."""
    rows = list(glyph)
    while INK.encode() in b"".join(rows[:ACCENT_HEIGHT]):
        top = next(y for y, row in enumerate(rows) if INK.encode() in row)
        repeats = [y for y in range(top + 1, CAP_HEIGHT) if rows[y] == rows[y - 1]] or [top]
        del rows[repeats[0] if top else repeats[-1]]
        rows.insert(0, CLEAR.encode() * len(glyph[0]))
    return rows


def _overlaid(letter: list[bytes], accent: list[bytes]) -> list[bytes]:
    width, clear = max(len(letter[0]), len(accent[0])), CLEAR.encode()
    return [
        bytes(
            over if under == clear[0] else under
            for under, over in zip(row.center(width, clear), mark.center(width, clear), strict=True)
        )
        for row, mark in zip(letter, accent, strict=True)
    ]


def _spell(text: str) -> list[list[bytes]]:
    glyphs = _glyphs()
    characters = unicodedata.normalize("NFC", text or " ")
    return [glyphs.get(character) or _composed(character) for character in characters]


def text_width(text: str) -> int:
    return sum(len(glyph[0]) + 1 for glyph in _spell(text)) - 1


def fitted_text(text: str, width: int) -> str:
    """The text, cut short with dots if it is wider than `width`."""
    while len(text) > 3 and text_width(text) > width:
        text = text[:-4] + "..."
    return text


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
