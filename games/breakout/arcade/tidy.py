"""Turns a person's wall file into text that `read_wall` takes as they meant it."""

import unicodedata
from itertools import islice

from games.breakout.arcade.levels import LEGEND, LONGEST_NAME
from games.breakout.arcade.wall import MOST_ROWS
from games.core.errors import quoted
from games.core.grids import MOST_CAPTIONS, bare, captions, skip_caption
from games.core.text import parsed_lines

MOST_LINES = MOST_ROWS + 2 * MOST_CAPTIONS + 2
"""A wall, its captions and its two settings fill at most this many lines."""


def tidy_wall(lines: list[str]) -> list[str]:
    rows, is_named = {}, False
    for line, row in islice(parsed_lines(lines, bare), MOST_LINES):
        key, colon, value = row.partition(":")
        key = key.strip().lower()
        if colon and key in ("name", "title"):
            lines[line - 1], is_named = f"name:{value}", True
        elif not (colon and key == "backdrop"):
            rows[line] = row
    if not rows:
        return []
    first, *others = rows
    wall = [rows[line] for line in others]
    words = captions(rows, LEGEND)
    warnings = []
    if first not in words and _is_title(rows[first], wall):
        words.insert(0, first)
    elif first not in words and _may_be_title(rows[first], wall):
        doubt = f'{quoted(rows[first])} is read as blocks; a title starts with "name:"'
        warnings.append(f"line {first}: {doubt}")
    for line in words:
        title = unicodedata.normalize("NFC", rows[line].lstrip("# "))
        if line == first and not is_named and len(title) <= LONGEST_NAME and title.isprintable():
            lines[line - 1] = f"name: {title}"
            warnings.append(f"line {line}: took {quoted(title)} for the wall's name, not a row")
        else:
            warnings.append(skip_caption(lines, line))
    return warnings


def _is_title(row: str, wall: list[str]) -> bool:
    """A word such as "Robot" could be blocks, but not above wider or narrower rows of capitals."""
    return (
        _is_wordlike(row)
        and row[0].isupper()
        and row[1].islower()
        and bool(wall)
        and not any(len(other) == len(row) or other != other.upper() for other in wall)
    )


def _may_be_title(row: str, wall: list[str]) -> bool:
    """A word stands out from the rows below it, by its letter case or by its length."""
    widths = set(map(len, wall))
    is_odd_case = row != row.upper() and "".join(wall).isupper()
    is_odd_width = len(wall) > 1 and len(widths) == 1 and len(row) not in widths
    return _is_wordlike(row) and (is_odd_case or is_odd_width)


def _is_wordlike(row: str) -> bool:
    letters = set(row.lower().rstrip("0123456789! ")) - {" "}
    return len(letters) > 1 and all(map(str.isalpha, letters)) and not letters.isdisjoint("aeiouy")
