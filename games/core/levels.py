"""A player's own level files, which are read in two stages.

A game's `tidy` is forgiving: it turns what a person wrote into clean text, and may learn new
tricks at any time. Its `read` is strict, and makes a plan of that text. A link holds the clean
text and meets `read` alone, so what `read` makes of a text that it accepts must never change.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from games.core.errors import CoinlessError
from games.core.text import plain_lines, text_of
from games.core.world import World

MOST_BYTES = 1_000_000
LINES_TO_FORMAT = 12
"""A level names its format within this many lines, if it does so at all."""
_FORMAT = re.compile(r"\W*format\s*[:=]\W*([a-z]+)[\s,;\"]*v?(\d{0,4})\W*", re.IGNORECASE)


class LevelError(CoinlessError):
    """A level cannot be played. The message names the cause, and the line where there is one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")


class Plan(Protocol):
    """A level as its game has read it."""

    @property
    def content(self) -> object:
        """All that is played or shown. Two plans with equal content are the same level."""

    @property
    def counts(self) -> Mapping[str, int]:
        """The things found, by name."""

    @property
    def warnings(self) -> Sequence[str]: ...


class LevelFormat(NamedTuple):
    tidy: Callable[[list[str]], list[str]]
    """Rewrites a file's lines in place, so that they keep their numbers, and returns warnings."""
    read: Callable[[str], Plan]
    """Takes text whose lines end in line feeds alone. Raises LevelError."""
    new_world: Callable[[int, Any], World]
    """From a seed, and a plan that `read` gave, which it must not change."""
    claims: Callable[[str], bool] | None = None
    """Says whether a faulty text is plainly meant for this game, if another might accept it."""
    name_of: Callable[[Any], str] | None = None
    """Gives the name in the plan of a Workshop level, if the mode takes those."""
    takes_plain_files: bool = True
    """It reads a format that is older than the Workshop, and does not name itself."""


class Declared(NamedTuple):
    game: str
    version: int
    line: int


def declared_format(lines: Sequence[str]) -> Declared | None:
    """What a line such as `format: leap 1` says. A version that is left out is given as 0."""
    for line, text in enumerate(lines[:LINES_TO_FORMAT], start=1):
        if found := _FORMAT.fullmatch(text[:200]):
            return Declared(found[1].lower(), int(found[2] or 0), line)
    return None


class Level(NamedTuple):
    name: str
    text: str
    """The text that `plan` was read from. A link holds it, and a record goes by its checksum."""
    plan: Plan
    warnings: tuple[str, ...] = ()
    """Everything that the player should be told about the file, a sentence each."""


def open_level(levels: LevelFormat, name: str, data: bytes) -> Level:
    """Read a player's file. Raises LevelError."""
    lines = plain_lines(decode(data))
    if declared_format(lines) and not levels.name_of:
        raise LevelError("this is a level for Arcade mode")
    doubts = levels.tidy(lines)
    text = "\n".join(lines)
    plan = levels.read(text)
    warnings = (*doubts, *plan.warnings)
    if declared_format(lines):
        return Level(levels.name_of(plan) if levels.name_of else name, text, plan, warnings)
    # Saves hold records under the checksum of the untidied text, so it stays if it plays the same.
    if (untidied := text_of(data, fallback="utf-8")) != text:
        with suppress(LevelError):
            if (untidied_plan := levels.read(untidied)).content == plan.content:
                return Level(name, untidied, untidied_plan, warnings)
    if len(text) > MOST_BYTES:
        raise LevelError("the level comes to over 1 MB, which is the most that a link can hold")
    return Level(name, text, plan, warnings)


def decode(data: bytes) -> str:
    """The text of a level file, as any editor or spreadsheet may have saved it."""
    if len(data) > MOST_BYTES:
        raise LevelError("the file is over 1 MB, which is the most that a level may be")
    text = text_of(data)
    if "\0" in text:
        raise LevelError("this is not a text file")
    return text
