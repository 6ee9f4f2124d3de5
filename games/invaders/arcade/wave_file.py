"""Reads a wave from its text: settings, one to a line, and then a grid of aliens.

    format: 1
    name: First contact
    bombs: 5

    .bbb.
    ccccc

docs/waves.md lists the settings and the letters.
"""

from typing import NamedTuple

from games.core.errors import quoted
from games.core.levels import LevelError
from games.core.world import shared
from games.invaders.arcade.aliens import ENTRIES, Kind, Seat

FORMAT = "1"
MOST_ROWS, MOST_COLUMNS, MOST_ALIENS = 6, 11, 48
EMPTY = "."
LETTERS = EMPTY + "".join(kind for kind in Kind if kind is not Kind.MITE)
LONGEST = {"name": 20, "hint": 44}
CHOICES = {
    "entry": tuple(ENTRIES),
    "motion": ("march", "ripple", "shear"),
    "boss": ("pincer", "wyrm", "mothership"),
}
RANGES = {"pace": (0, 60), "descent": (1, 100), "bombs": (1, 40), "dives": (0, 20)}


@shared
class Wave(NamedTuple):
    name: str
    aliens: tuple[tuple[Seat, Kind], ...] = ()
    columns: int = 0
    hint: str = ""
    """A line under the wave's name, which tells of what is new."""
    boss: str = ""
    entry: str = "top"
    motion: str = "march"
    pace: int = 16
    """The formation's speed sideways, in pixels a second."""
    descent: int = 14
    """How many pixels it sinks in ten seconds. `bombs` and `dives` are for ten seconds too."""
    bombs: int = 8
    dives: int = 0


def read_wave(text: str) -> Wave:
    """Raises LevelError, which names the line at fault."""
    settings: dict[str, str] = {}
    rows: list[str] = []
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if not line or line.startswith("#"):
            continue
        key, colon, value = map(str.strip, line.partition(":"))
        if not settings and (key, value) != ("format", FORMAT):
            raise LevelError(f"a wave must start with 'format: {FORMAT}'", number)
        if key in settings:
            raise LevelError(f"{key} is set twice", number)
        if fault := _setting_fault(key, value) if colon else _row_fault(line, rows):
            raise LevelError(fault, number)
        if colon:
            settings[key] = value
        else:
            rows.append(line)
    return _wave_of(settings, rows)


def _setting_fault(key: str, value: str) -> str | None:
    if key in LONGEST:
        if not 0 < len(value) <= LONGEST[key]:
            return f"{key} must have 1 to {LONGEST[key]} characters"
    elif key in CHOICES:
        if value not in CHOICES[key]:
            return f"{key} must be one of {', '.join(CHOICES[key])}, not {quoted(value)}"
    elif key in RANGES:
        low, high = RANGES[key]
        if value not in map(str, range(low, high + 1)):
            return f"{key} must be a whole number from {low} to {high}, not {quoted(value)}"
    elif key != "format":
        return f"there is no setting called {quoted(key)}"
    return None


def _row_fault(row: str, above: list[str]) -> str | None:
    if strange := row.strip(LETTERS):
        return f"{quoted(strange[0])} is not an alien: use the letters {LETTERS}"
    if len(row) > MOST_COLUMNS or len(above) == MOST_ROWS:
        return f"a formation is at most {MOST_COLUMNS} wide and {MOST_ROWS} deep"
    if above and len(row) != len(above[0]):
        return f"this row is {len(row)} wide, but the first is {len(above[0])}"
    return None


def _wave_of(settings: dict[str, str], rows: list[str]) -> Wave:
    aliens = tuple(
        ((row, column), Kind(letter))
        for row, letters in enumerate(rows)
        for column, letter in enumerate(letters)
        if letter != EMPTY
    )
    if "name" not in settings:
        raise LevelError("the wave has no name")
    if bool(aliens) == ("boss" in settings):
        raise LevelError("a wave must have either aliens or a boss")
    if len(aliens) > MOST_ALIENS:
        raise LevelError(f"a wave has at most {MOST_ALIENS} aliens, but this has {len(aliens)}")
    usual = Wave._field_defaults
    words = (settings.get(key) or str(usual[key]) for key in ("hint", "boss", "entry", "motion"))
    hint, boss, entry, motion = words
    numbers = {key: int(settings[key]) for key in RANGES if key in settings}
    columns = len(rows[0]) if rows else 0
    return Wave(settings["name"], aliens, columns, hint, boss, entry, motion, **numbers)
