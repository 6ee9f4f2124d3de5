"""Reads the wall files of release 1.0, which name no format: one character for each block."""

from games.breakout.arcade.design import BACKDROPS, Design, sealed_blocks
from games.breakout.arcade.wall import BOMB, COLOURS, COLUMNS, GAP, MOST_ROWS, STEEL, TOUGH
from games.core.errors import quoted
from games.core.grids import uneven, unindented
from games.core.levels import LevelError
from games.core.text import SEPARATORS, parsed_lines

LONGEST_NAME = 20

MARKS = COLOURS + TOUGH + BOMB + STEEL + GAP
LEGEND = {written: mark for mark in MARKS for written in (mark, mark.lower())}
LEGEND |= dict.fromkeys(" \u00a0", GAP)
KEY = f"{' '.join(COLOURS)} for colours, 2 or 3 tough, ! bomb, # steel and . gap"
WRAPPINGS = ("sep=", "```")
"""Lines that a spreadsheet or a chat puts around a wall."""


def read_wall(text: str) -> Design:
    lines = text.split("\n")
    settings, drawn = _sorted_out(lines)
    if not drawn:
        raise LevelError(f"the file has no wall: draw one with {KEY}")
    rows = _rows(drawn)
    width = max(map(len, rows.values()))
    margin = (COLUMNS - width) // 2
    centred = tuple((GAP * margin + row).ljust(COLUMNS, GAP) for row in rows.values())
    design = Design(settings["name"], settings["backdrop"], centred, _warnings(drawn, lines))
    if not design.counts["blocks"]:
        raise LevelError(f"the wall has no block that can break: use {KEY}")
    if cell := next(iter(sealed_blocks(design.build())), None):
        place = f"row {cell.row + 1}, column {cell.column - margin + 1}"
        cause = f"the block at {place} is out of the ball's reach: leave a gap in the steel"
        raise LevelError(cause, list(rows)[cell.row])
    return design


def _sorted_out(lines: list[str]) -> tuple[dict[str, str], dict[int, str]]:
    """Return the settings, and the wall's rows by line, as far as one row too many."""
    settings = {"name": "Your wall", "backdrop": BACKDROPS[0]}
    drawn: dict[int, str] = {}
    last_filled = 0
    for line, (written, key, value) in parsed_lines(lines, _parsed):
        if key in settings:
            settings[key] = _setting(key, value, line)
            continue
        if is_filled := bool(written.strip(SEPARATORS)):
            last_filled = line
        if (drawn or is_filled) and len(drawn) <= MOST_ROWS:
            drawn[line] = written
    return settings, {line: row for line, row in drawn.items() if line <= last_filled}


def _parsed(line: str) -> tuple[str, str, str] | None:
    """Return a line, and any key and value in it. Editors turn three gaps into "…"."""
    plain = line.replace('"', "").replace("…", 3 * GAP).rstrip(" \u00a0\x1a")
    if not plain or plain.startswith(WRAPPINGS):
        return None
    key, colon, value = plain.strip(SEPARATORS + " ").partition(":")
    return plain, key.strip().lower() if colon else "", value.strip(SEPARATORS + " ")


def _setting(key: str, value: str, line: int) -> str:
    if key == "backdrop":
        if value.lower() not in BACKDROPS:
            choices = ", ".join(BACKDROPS)
            raise LevelError(f"the backdrop must be one of {choices}, not {quoted(value)}", line)
        return value.lower()
    if not (0 < len(value) <= LONGEST_NAME and value.isprintable()):
        raise LevelError(f"a name has 1 to {LONGEST_NAME} characters, unlike {quoted(value)}", line)
    return value


def _rows(drawn: dict[int, str]) -> dict[int, str]:
    """Return the marks of each line, without the indent that they share."""
    rows = unindented({line: _cells(written, line) for line, written in drawn.items()})
    for index, (line, row) in enumerate(rows.items()):
        if index == MOST_ROWS:
            raise LevelError(f"a wall may have {MOST_ROWS} rows, and this has more", line)
        for column, mark in enumerate(row, start=1):
            if mark not in LEGEND:
                cause = f"{quoted(mark)} at column {column} is no part of a Breakout wall"
                title = ' (a title starts with "name:")' if index == 0 else ""
                raise LevelError(f"{cause}{title}: use {KEY}", line)
        if len(row) > COLUMNS:
            raise LevelError(f"a row may have {COLUMNS} cells, and this has {len(row)}", line)
        rows[line] = "".join(LEGEND[mark] for mark in row)
    return rows


def _cells(written: str, line: int) -> str:
    """Undo what a spreadsheet adds. It may hold a block in each cell, or the whole row in one."""
    separator = next((mark for mark in SEPARATORS if mark in written), None)
    if separator is None:
        return written
    cells = written.split(separator)
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 1 and len(filled[0].strip()) > 1:
        return filled[0].rstrip()
    if crowded := next((cell for cell in filled if len(cell.strip()) > 1), None):
        raise LevelError(
            f"{quoted(crowded)} is no part of a Breakout wall: a cell holds one character", line
        )
    return "".join(cell.strip() or " " for cell in cells).rstrip()


def _warnings(drawn: dict[int, str], lines: list[str]) -> tuple[str, ...]:
    """Point out the lines where the wall may not be what its author meant."""
    warnings = []
    between = range(min(drawn), max(drawn))
    if blank := next((line for line in between if not lines[line - 1].strip(" ")), None):
        warnings.append(f"line {blank}: blank lines are skipped; write dots for an empty row")
    widths = {line: len(_cells(row, line)) for line, row in drawn.items() if GAP in row}
    usual, odd = uneven(widths)
    if odd:
        doubt = f"this row has {widths[odd[0]]} cells rather than {usual}"
        warnings.append(f"line {odd[0]}: {doubt}; short rows end in gaps")
    return tuple(warnings)
