"""Turns a person's board file into text that `read_board` takes as they meant it."""

from collections import Counter
from itertools import islice

from games.core.grids import MOST_CAPTIONS, bare, captions, skip_caption
from games.core.levels import LevelError
from games.core.text import SEPARATORS, name_lines, parsed_lines, plain_lines
from games.pacman.berkeley import is_lay_lines
from games.pacman.board import Ground
from games.pacman.levels import COIN, LEGEND, MOST_COLUMNS, MOST_ROWS, START

OTHER_CASE = {"p": "P", "e": "E", "O": "o", "X": "x"}
_TO_LEGEND = str.maketrans(OTHER_CASE)
_TO_COMMAS = str.maketrans(SEPARATORS, "," * len(SEPARATORS), '"')


def tidy_board(lines: list[str]) -> list[str]:
    if is_lay_lines(lines):
        raise LevelError("a .lay maze is for PacMan's Arcade mode")
    rows = dict(islice(parsed_lines(lines, bare), MOST_ROWS + 2 * MOST_CAPTIONS))
    words = captions(rows, {*LEGEND, *OTHER_CASE})
    warnings = [skip_caption(lines, line) for line in words]
    drawn = {line: lines[line - 1].translate(_TO_LEGEND) for line in rows if line not in words}
    sheet = {line: _cells(row) for line, row in drawn.items()}
    is_narrow = all(len(cells) <= 2 * MOST_COLUMNS for cells in sheet.values())
    if sheet and is_narrow and all(len(cell) <= 1 for cells in sheet.values() for cell in cells):
        drawn = _joined(sheet)
        if holed := [line for line, cells in sheet.items() if "" in cells[_margin(cells) :]]:
            doubt = "an empty cell is filler; write @ for an empty corridor"
            warnings.append(f"{name_lines(holed)}: {doubt}")
    for line, row in drawn.items():
        lines[line - 1] = row.lstrip(",;")
    return warnings


def _cells(row: str) -> list[str]:
    """Split a spreadsheet's row, up to its last cell that holds something."""
    return [cell.strip() for cell in row.translate(_TO_COMMAS).rstrip(", \u00a0").split(",")]


def _margin(cells: list[str]) -> int:
    return next((column for column, cell in enumerate(cells) if cell), 0)


def _joined(sheet: dict[int, list[str]]) -> dict[int, str]:
    """Empty cells are filler, except in the columns to the left of the whole board."""
    margin = min(map(_margin, sheet.values()))
    width = max(map(len, sheet.values())) - margin
    return {
        line: "".join(cell or Ground.FILLER for cell in cells[margin:]).ljust(width, Ground.FILLER)
        for line, cells in sheet.items()
    }


def is_maze(text: str) -> bool:
    """Whether a text is mostly walls and coins, or is a maze of dots that has one PacMan in it."""
    if is_lay_lines(lines := plain_lines(text)):
        return False
    marks = Counter("".join(lines).translate(_TO_LEGEND))
    for spacing in f'{SEPARATORS} "':
        del marks[spacing]
    walls = marks[Ground.WALL] + marks["%"]
    ways = sum(marks[mark] for mark in (COIN, START, *"@oEx."))
    has_pacman = marks[COIN] > 0 or marks[START] == 1
    return has_pacman and walls > 0 and 10 * (walls + ways) >= 9 * marks.total()
