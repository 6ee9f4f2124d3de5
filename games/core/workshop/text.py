"""A draft as text: its format, its settings and its grid. docs/levels.md describes it.

A link holds what `write_draft` wrote, so what `read_draft` makes of such text must never change.
"""

import re
from collections.abc import Sequence
from functools import cache

from games.core.assets import read_asset
from games.core.errors import quoted
from games.core.grids import uneven
from games.core.levels import LevelError, declared_format
from games.core.text import SEPARATORS, parsed_lines
from games.core.workshop.blueprint import Blueprint
from games.core.workshop.drafts import LONGEST_MAKER, LONGEST_NAME, UNNAMED, Draft, plain_words

LONGEST_LINE = 1000
NOTE = "note"
_SETTING = re.compile(r"([A-Za-z][A-Za-z0-9\s]*)[:=](.*)")
_LONGEST = {"name": LONGEST_NAME, "by": LONGEST_MAKER}


def write_draft(blueprint: Blueprint, draft: Draft) -> str:
    order = [setting.key for setting in blueprint.settings]
    keys = [*order, *sorted(set(draft.settings) - set(order), key=lambda key: (len(key), key))]
    settings = {"format": f"{blueprint.game} {blueprint.version}", "name": draft.name}
    settings |= {"by": draft.by} | {key: draft.settings[key] for key in keys}
    rows = list(draft.rows)
    if len(rows) == blueprint.least_size[1]:  # Reading puts these back.
        while len(rows) > 1 and not rows[-1].strip(blueprint.gap):
            rows.pop()
    lines = [f"{key}: {value}" for key, value in settings.items() if value]
    return "\n".join([*lines, *[""] * bool(rows), *rows]) + "\n"


def read_draft(blueprint: Blueprint, lines: Sequence[str]) -> tuple[Draft, list[str]]:
    """The draft, playable or not, and warnings of what may be slips. Raises LevelError."""
    start = _check_format(blueprint, lines)
    settings: dict[str, str] = {}
    rows: dict[int, str] = {}
    warnings = []
    for line, text in parsed_lines(lines, _unwrapped):
        found = _SETTING.fullmatch(text)
        key = " ".join(found[1].lower().split()) if found else ""
        try:
            if line == start or key == NOTE or text.startswith("//"):
                continue
            if len(text) > LONGEST_LINE:
                raise LevelError(f"a line may have {LONGEST_LINE:,} characters")
            if line < start and not found:
                warnings.append(f"line {line}: skipped {quoted(text)}, which is above the format")
            elif not found:
                rows[line] = _row(blueprint, text, len(rows))
            elif key in settings or key == "format":
                raise LevelError(f"{key} is set twice")
            else:
                settings[key] = _value(blueprint, key, plain_words(found[2]))
        except LevelError as error:
            raise LevelError(str(error), line) from None
    usual, odd = uneven({line: len(row) for line, row in rows.items()})
    if odd:
        doubt = f"this row has {len(rows[odd[0]])} cells rather than {usual}"
        warnings.append(f"line {odd[0]}: {doubt}; short rows are filled out")
    name, by = settings.pop("name", "") or UNNAMED, settings.pop("by", "")
    draft = Draft(name, blueprint.usual_settings() | settings, tuple(rows.values()), by)
    return blueprint.completed(draft), warnings


def draft_from(blueprint: Blueprint, text: str) -> Draft:
    return read_draft(blueprint, text.split("\n"))[0]


@cache
def built_in(blueprint: Blueprint, index: int) -> Draft:
    """One of the game's own levels, counted from 0."""
    return draft_from(blueprint, read_asset(blueprint.files[index]))


def _check_format(blueprint: Blueprint, lines: Sequence[str]) -> int:
    """Give the number of the line that names the format."""
    wanted = f"'format: {blueprint.game} {blueprint.version}'"
    declared = declared_format(lines)
    if declared is None:
        raise LevelError(f"a level starts with the line {wanted}")
    if declared.game != blueprint.game:
        raise LevelError(f"this level is for {quoted(declared.game)}", declared.line)
    if declared.version > blueprint.version:
        raise LevelError("this level is from a newer version of Coinless", declared.line)
    if declared.version < 1:
        raise LevelError(f"this line must be {wanted}", declared.line)
    return declared.line


def _unwrapped(line: str) -> str:
    """A line without its indent, or the quotes that a spreadsheet put round its cells."""
    text = line.strip()
    if text.lstrip(SEPARATORS).startswith('"'):
        text = re.sub(r'"((?:[^"]|"")*)"', lambda cell: cell[1].replace('""', '"'), text)
    return text if text.strip(SEPARATORS + " ") else ""


def _value(blueprint: Blueprint, key: str, value: str) -> str:
    if key not in _LONGEST:
        return blueprint.read_setting(key, value)
    if len(value) > _LONGEST[key]:
        raise LevelError(f"{key} may have {_LONGEST[key]} characters, unlike {quoted(value)}")
    return value


def _row(blueprint: Blueprint, text: str, rows_above: int) -> str:
    """A spreadsheet may hold a mark in each cell, or the whole row in one."""
    columns, rows = blueprint.most_size
    marks = {mark.lower(): mark for mark in (*blueprint.pieces, blueprint.gap)}
    cells = [each.strip() for each in re.split(f"[{SEPARATORS}]", text.replace("…", "..."))]
    if all(len(cell) <= 1 for cell in cells):
        is_spare = len(cells) > columns and not any(cells[columns:])
        cells = [cell or blueprint.gap for cell in (cells[:columns] if is_spare else cells)]
    row = "".join("".join(cells).split())
    if not rows:
        raise LevelError(f"{quoted(text)} is not a setting, which has a name and a colon")
    for column, mark in enumerate(row, start=1):
        if mark.lower() not in marks:
            known = " ".join(marks.values())
            raise LevelError(f"{quoted(mark)} at column {column} is not a piece: use {known}")
    if len(row) > columns:
        raise LevelError(f"a row may have {columns} cells, and this has {len(row)}")
    if rows_above == rows:
        raise LevelError(f"a level may have {rows} rows, and this has more")
    return "".join(marks[mark.lower()] for mark in row)
