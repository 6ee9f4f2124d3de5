"""A level as it is being made, in the form that all games share."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from games.core.errors import CoinlessError
from games.core.text import SEPARATORS
from games.core.world import shared

LONGEST_NAME = 20
LONGEST_MAKER = 3
UNNAMED = "Untitled"


class LimitError(CoinlessError):
    """An edit would take a level past a limit. The message is a sentence for the maker."""


class Cell(NamedTuple):
    column: int
    row: int


@shared
class Draft(NamedTuple):
    """A level that need not be playable yet. An edit makes a new draft, so undo keeps old ones."""

    name: str
    settings: Mapping[str, str]
    rows: tuple[str, ...] = ()
    """The grid from the top down, with one mark for each cell. All rows are equally long."""
    by: str = ""
    """The maker's initials."""

    def setting(self, key: str, value: str) -> "Draft":
        return self._replace(settings={**self.settings, key: value})

    def find(self, marks: str) -> list[Cell]:
        """The cells that hold any of these marks, in reading order."""
        return [
            Cell(column, row)
            for row, line in enumerate(self.rows)
            for column, mark in enumerate(line)
            if mark in marks
        ]

    def marked(self, marks: Mapping[Cell, str]) -> "Draft":
        grid = [list(row) for row in self.rows]
        for (column, row), mark in marks.items():
            grid[row][column] = mark
        return self._replace(rows=tuple(map("".join, grid)))


class Setting(NamedTuple):
    """A line of a level's text that has one of a few values."""

    key: str
    label: str
    choices: tuple[str, ...]
    usual: str

    @staticmethod
    def of_numbers(key: str, label: str, numbers: range, usual: int) -> "Setting":
        return Setting(key, label, tuple(map(str, numbers)), str(usual))


class Dial(NamedTuple):
    """Something that the maker sets: with a slider if its steps are numbers, or else a picker."""

    label: str
    steps: Sequence[str]
    step: int
    turned_to: Callable[[int], Draft]
    """Gives the draft with this dial at another step. It may raise LimitError."""


class Fault(NamedTuple):
    words: str
    """What is wrong, in about 45 characters, with no capital at the start and no full stop."""
    cells: tuple[Cell, ...] = ()
    is_fatal: bool = True
    """The level cannot be played. Any other fault is only a warning."""


def plain_words(text: str) -> str:
    """Text as a level keeps it: on one line, and without what a spreadsheet adds at its ends."""
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    return " ".join(unicodedata.normalize("NFC", printable).split()).strip(SEPARATORS + " ")


def as_name(text: str) -> str:
    return plain_words(plain_words(text)[:LONGEST_NAME]) or UNNAMED
