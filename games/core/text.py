"""The one reader of text files, as editors, spreadsheets and chats leave them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import TypeVar, cast

Parsed = TypeVar("Parsed")

SEPARATORS = ",;\t"
"""What a spreadsheet may put between cells."""
MOST_LINES_NAMED = 12
WRAPPINGS = ("sep=", "```", "~~~")
"""How the lines begin that a spreadsheet or a chat puts around a level."""
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b\u2060\x1a")


def text_of(data: bytes, fallback: str = "cp1252") -> str:
    """Decode UTF-8, UTF-16 or else `fallback`, and end each line with a line feed alone."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encoding = "utf-16"
    elif b"\0" in data[:2]:  # UTF-16 without its mark: a level starts with a plain character.
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        is_unmarked = encoding == "utf-8" and not data.startswith(b"\xef\xbb\xbf")
        text = data.decode(fallback if is_unmarked else encoding, "replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def plain_lines(text: str) -> list[str]:
    """Split a text into lines without invisible characters. A wrapping leaves a blank line."""
    return list(map(cache(_unwrapped), text.translate(_INVISIBLE).split("\n")))


def _unwrapped(line: str) -> str:
    return "" if line.lstrip(' "').lower().startswith(WRAPPINGS) else line


def parsed_lines(
    lines: Sequence[str], parse: Callable[[str], Parsed | None]
) -> Iterator[tuple[int, Parsed]]:
    """Yield each line's number and what `parse` makes of it, unless that is empty.

    A short link can unpack to a million lines that are all alike, so each is parsed only once.
    """
    numbered = enumerate(map(cache(parse), lines), start=1)
    return cast("Iterator[tuple[int, Parsed]]", filter(itemgetter(1), numbered))


def name_lines(lines: Sequence[int]) -> str:
    """Begin a warning with the lines that it is about. It stays short however many there are."""
    named = ", ".join(map(str, lines[:MOST_LINES_NAMED]))
    unnamed = len(lines) - MOST_LINES_NAMED
    more = f" and {unnamed:,} more" if unnamed > 0 else ""
    return f"line {named}" if len(lines) == 1 else f"lines {named}{more}"
