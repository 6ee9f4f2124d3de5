"""Reads level files: `name,x,y` for a tile, and `name,x,y,true|false` for a mover."""

from typing import NamedTuple

from games.core.errors import quoted
from games.core.levels import LevelError
from games.core.text import SEPARATORS, name_lines, parsed_lines
from games.leap.barriers import barriers
from games.leap.convoys import worth_drawing
from games.leap.course import Course
from games.leap.pieces import (
    HEIGHT,
    START_X,
    START_Y,
    TILE,
    Bike,
    Bulldozer,
    Bus,
    Log,
    LongLog,
    Mover,
    Racecar,
    Tile,
    Turtles,
)
from games.leap.units import UNITS_PER_LEVEL_PIXEL

MOST_THINGS = 5_000
MOST_DRAWN_SMOOTHLY = 400
FARTHEST_PIXELS = 10_000
MOST_WARNINGS = 6

TILES = ("water", "grass", "tree")
MOVERS = {kind.name: kind for kind in (Bus, Racecar, Bike, Bulldozer, Log, LongLog, Turtles)}
NAMES = {name.lower(): name for name in (*TILES, *MOVERS)}
HEADINGS = {"true": 1, "false": -1}
PLAIN_NUMBER = str.maketrans(",\u2212", ".-", "\u00a0\u202f")


class LevelPlan(NamedTuple):
    course: Course
    counts: dict[str, int]
    warnings: tuple[str, ...]

    @property
    def content(self) -> object:
        return self.course


class _Row(NamedTuple):
    name: str | None
    """The name of the line's thing, if it is a known one."""
    cells: list[str]
    doubt: str = ""
    has_place: bool = True


def read_level(text: str) -> LevelPlan:
    things: list[Tile | Mover] = []
    doubts: dict[str, list[int]] = {}
    for line, row in parsed_lines(text.split("\n"), _row):
        name, cells, doubt, has_place = row
        if name is None:
            # Above the first thing, a row with no place in it is a title or a header.
            if things or has_place:
                doubts.setdefault(doubt, []).append(line)
            continue
        if len(things) == MOST_THINGS:
            raise LevelError(f"a level may hold {MOST_THINGS:,} things, and this has more", line)
        things.append(read_thing(name, cells[1:], line))
        if not -TILE // 2 < things[-1].y < HEIGHT + TILE // 2:
            doubts.setdefault(f"{name} lies above or below the screen", []).append(line)
    return _plan(things, _warnings(doubts))


def _plan(things: list[Tile | Mover], warnings: list[str]) -> LevelPlan:
    hint = f" ({warnings[0]})" if warnings else ""
    if not things:
        raise LevelError(f"found no line like water,0,96 or bus,48,432,false{hint}")
    course = Course.of(
        (thing for thing in things if isinstance(thing, Tile)),
        (thing for thing in things if isinstance(thing, Mover)),
    )
    if not course.holes:
        raise LevelError(f"the level has no holes: it needs trees at y = 48, with a gap{hint}")
    if course.lanes[START_Y].danger(START_X, 0):
        warnings.append("the frog's start, at (512, 720), is deadly")
    warnings += barriers(course)
    if (drawn := len(worth_drawing(course.movers))) > MOST_DRAWN_SMOOTHLY:
        cause = f"{drawn:,} movers must be drawn in each frame"
        warnings.append(f"{cause}, and over {MOST_DRAWN_SMOOTHLY} may be slow on a phone")
    names = [thing.name for thing in things]
    counts = {name: names.count(name) for name in NAMES.values() if name in names}
    return LevelPlan(course, {**counts, "holes": len(course.holes)}, tuple(warnings))


def _row(written: str) -> _Row | None:
    if not (cells := cells_of(written)):
        return None
    if name := NAMES.get(cells[0].lower()):
        return _Row(name, cells)
    return _Row(None, cells, f"skipped the unknown name {quoted(cells[0])}", has_number(cells[1:3]))


def has_number(cells: list[str]) -> bool:
    return any(as_number(cell) is not None for cell in cells)


def cells_of(row: str) -> list[str]:
    """A line's cells, without the empty ones at its ends. A comment has none."""
    cells = _cells(row.strip())
    filled = [column for column, cell in enumerate(cells) if cell]
    if not filled or cells[filled[0]].startswith("#"):
        return []
    return cells[filled[0] : filled[-1] + 1]


def _cells(row: str) -> list[str]:
    """The cells of a row, split at whichever separator comes first, since no name holds one."""
    if row.isascii() and row.replace(",", "").isalnum():  # Most are this plain, and time counts.
        return row.split(",")
    separator = min((mark for mark in SEPARATORS if mark in row), key=row.index, default=",")
    parts = row.split('"')
    if len(parts) == 3 and not parts[0] and not parts[2].strip(SEPARATORS):
        parts = parts[1:2]  # A spreadsheet took the whole line for one cell.
    parts[::2] = [unquoted.replace(separator, "\n") for unquoted in parts[::2]]
    return [cell.strip().strip("'“”\u2018\u2019") for cell in "".join(parts).split("\n")]


def read_thing(name: str, cells: list[str], line: int) -> Tile | Mover:
    form = f"{name},x,y" if name in TILES else f"{name},x,y,true or {name},x,y,false"
    if len(cells) < (2 if name in TILES else 3):
        raise LevelError(f"a value is missing: write {form}", line)
    x, y = _read_units("x", cells[0], line), _read_units("y", cells[1], line)
    if name in TILES:
        # A third number may be half of a number with a comma in it, such as 1,008.
        if len(cells) > 2 and as_number(cells[2]) is not None:
            raise LevelError(f"there are too many numbers: write {form}", line)
        return Tile(name, x, y)
    heading = HEADINGS.get(cells[2].lower())
    if heading is None:
        cause = f"the direction must be true (right) or false (left), not {quoted(cells[2])}"
        raise LevelError(cause, line)
    return MOVERS[name](x, y, heading, MOVERS[name].usual_speed)


def as_number(cell: str) -> float | None:
    """A cell's number, even with a spreadsheet's decimal comma, true minus or fixed space."""
    try:
        return float(cell.translate(PLAIN_NUMBER))
    except ValueError:
        return None


def _read_units(axis: str, cell: str, line: int) -> int:
    if cell.isdecimal() and len(cell) < len(str(FARTHEST_PIXELS)):
        return int(cell) * UNITS_PER_LEVEL_PIXEL
    pixels = as_number(cell)
    if pixels is None or not abs(pixels) <= FARTHEST_PIXELS:  # Put this way, nan fails too.
        limits = f"from -{FARTHEST_PIXELS} to {FARTHEST_PIXELS}"
        raise LevelError(f"{axis} must be a number {limits}, not {quoted(cell)}", line)
    whole, _, fraction = cell.lstrip("+-").replace(",", ".").partition(".")
    if len(whole) == 1 and whole != "0" and len(fraction) == 3:
        cause = f"{axis} is {quoted(cell)}, which may mean {whole}{fraction} or about {whole}"
        raise LevelError(f"{cause}: write one of those", line)
    return round(pixels * UNITS_PER_LEVEL_PIXEL)


def _warnings(doubts: dict[str, list[int]]) -> list[str]:
    """A warning for each kind of doubt. They stay few and short however bad the file is."""
    kinds = list(doubts.items())
    warnings = [f"{name_lines(lines)}: {doubt}" for doubt, lines in kinds[:MOST_WARNINGS]]
    if others := sorted(line for _, lines in kinds[MOST_WARNINGS:] for line in lines):
        warnings.append(f"{name_lines(others)}: other unknown names, or things off the screen")
    return warnings
