"""Level files that are drawn as rows of text. Each row goes by its line in the file."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping
from itertools import takewhile

from games.core.errors import quoted
from games.core.text import SEPARATORS

MOST_CAPTIONS = 4
"""The most lines of words that may stand above a grid, or below it."""


def unindented(rows: Mapping[int, str]) -> dict[int, str]:
    """Without the indent that they share. An empty row has no say in it."""
    indent = min((len(row) - len(row.lstrip()) for row in rows.values() if row), default=0)
    return {line: row[indent:] for line, row in rows.items()}


def uneven(widths: Mapping[int, int]) -> tuple[int, list[int]]:
    """The commonest width, and the rows of any other, which most often have a slip in them."""
    counts = Counter(widths.values())
    usual = max(counts, key=counts.__getitem__, default=0)
    return usual, [row for row, width in widths.items() if width != usual]


def bare(row: str) -> str:
    """Take off a row's quotes, and the spaces and empty cells at its ends."""
    return row.replace('"', "").strip(SEPARATORS + " \u00a0")


def captions(rows: Mapping[int, str], marks: Container[str]) -> list[int]:
    """Find the lines of words above and below a grid that is drawn with `marks`."""

    def is_words(line: int) -> bool:
        row = rows[line]
        strange = {letter for letter in set(row) if letter.isalpha() and letter not in marks}
        is_mostly_letters = 2 * sum(map(str.isalpha, row)) >= len(row.replace(" ", ""))
        return len(strange) > (1 if is_mostly_letters else 3)

    def leading(lines: Iterable[int]) -> list[int]:
        found = list(takewhile(is_words, lines))
        return sorted(found) if len(found) <= min(MOST_CAPTIONS, len(rows) - 1) else []

    return leading(rows) + leading(reversed(list(rows)))


def skip_caption(lines: list[str], line: int) -> str:
    """Blank a line of words, and return the warning for it."""
    words, lines[line - 1] = bare(lines[line - 1]), ""
    return f"line {line}: skipped {quoted(words)}, which looks like a title or a note"
