"""Reads the `.lay` mazes of Berkeley's course on artificial intelligence."""

import re
from collections.abc import Sequence
from itertools import islice

from games.core.errors import quoted
from games.core.grids import bare, unindented
from games.core.levels import LevelError
from games.core.text import SEPARATORS, parsed_lines, plain_lines

WALL = "%"
MARKS = "%.oPG "
KEY = "% wall, . dot, o power dot, P start, G ghost and a space for an empty corridor"
LINES_JUDGED = 120
_TO_MARKS = str.maketrans("Opg1234\u00a0", "oPGGGGG ", '"')
"""The course also numbers its ghosts."""


def is_lay(text: str) -> bool:
    return is_lay_lines(plain_lines(text))


def is_lay_lines(lines: Sequence[str]) -> bool:
    """Whether most of the lines start with a wall, and they hold little but a maze's marks."""
    rows = [row[:LINES_JUDGED] for _, row in islice(parsed_lines(lines, bare), LINES_JUDGED)]
    drawn = "".join(walled := [row for row in rows if row[0] == WALL]).translate(_TO_MARKS)
    known = sum(map(drawn.count, MARKS + SEPARATORS + "…"))
    return 2 * len(walled) > max(len(rows), 2) and 5 * known >= 4 * len(drawn)


def read_lay(lines: Sequence[str], most_columns: int, most_rows: int) -> list[str]:
    """The maze's rows, in MARKS alone. Raises LevelError."""
    rows = unindented(dict(islice(parsed_lines(lines, _row), most_rows + 1)))
    if len(rows) > most_rows:
        raise LevelError(f"a maze may have {most_rows} rows, and this has more", max(rows))
    for line, row in rows.items():
        for column, mark in enumerate(row[:most_columns], start=1):
            if mark not in MARKS:
                cause = f"{quoted(mark)} at column {column} is no part of a .lay maze"
                raise LevelError(f"{cause}: use {KEY}", line)
        if len(row) > most_columns:
            raise LevelError(f"a row may have {most_columns} cells, and this has {len(row)}", line)
    return list(rows.values())


def _row(line: str) -> str:
    """A spreadsheet may hold a mark in each cell, or the whole row in one."""
    row = line.translate(_TO_MARKS).replace("…", "...").rstrip(SEPARATORS + " ")
    cells = [cell.strip() for cell in re.split(f"[{SEPARATORS}]", row)]
    if len(cells) > 1 and all(len(cell) <= 1 for cell in cells):
        return "".join(cell or " " for cell in cells)
    return row.lstrip(SEPARATORS)
