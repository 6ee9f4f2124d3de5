"""Turns a person's level file into text that `read_level` takes as they meant it."""

import re
from typing import NamedTuple

from games.core.levels import LevelError
from games.core.text import name_lines, parsed_lines
from games.leap.levels import NAMES, as_number, cells_of, has_number, read_thing

_WORD = re.compile(r"""[^\s:=|,;"'()\[\]]+""")
CROWDED = "only the first thing is read; put each on a line of its own"
UNREAD = "skipped what looks like a thing; write it as water,0,96 or bus,48,432,false"


class _Line(NamedTuple):
    clean: str
    is_thing: bool = False
    doubt: str = ""


def tidy_level(lines: list[str]) -> list[str]:
    doubts: dict[str, list[int]] = {}
    has_begun = False
    for line, tidied in parsed_lines(lines, _tidied):
        lines[line - 1] = tidied.clean
        has_begun |= tidied.is_thing
        # Below the first thing, `read_level` itself warns of each line that it skips.
        if tidied.doubt and (tidied.is_thing or not has_begun):
            doubts.setdefault(tidied.doubt, []).append(line)
    return [f"{name_lines(numbers)}: {doubt}" for doubt, numbers in doubts.items()]


def _tidied(row: str) -> _Line | None:
    if not (cells := cells_of(row)):
        return None
    words = _WORD.findall(row)
    places = [index for index, word in enumerate(words) if word.lower() in NAMES]
    placed = [index for index in places if has_number(words[index + 1 : index + 2])]
    doubt = CROWDED if len(placed) > 1 else ""
    if cells[0].lower() in NAMES:
        return _Line(row, is_thing=True, doubt=doubt)
    if places and places[0] == 0 and _is_thing(words):
        return _Line(",".join(words), is_thing=True, doubt=doubt)
    has_numbers = sum(as_number(word) is not None for word in words) > 1
    is_unread = (places or len(words) <= 4) and has_numbers and not has_number(cells[1:3])
    return _Line(row, doubt=UNREAD) if is_unread else None


def _is_thing(words: list[str]) -> bool:
    """Whether words that were set apart by spaces, colons or brackets make up a thing."""
    try:
        read_thing(NAMES[words[0].lower()], words[1:], line=0)
    except LevelError:
        return False
    return True
