"""A player's own level files: their text, their faults, and what a game makes of them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from games.core.errors import CoinlessError
from games.core.world import World

MOST_BYTES = 1_000_000


class LevelError(CoinlessError):
    """A level cannot be played. The message names the cause, and the line where there is one."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")


class Plan(Protocol):
    """A level as its game has read it."""

    @property
    def counts(self) -> Mapping[str, int]:
        """The things found, by name."""

    @property
    def warnings(self) -> Sequence[str]: ...


class LevelFormat(NamedTuple):
    read: Callable[[str], Plan]
    """Takes text whose lines end in line feeds alone. Raises LevelError."""
    new_world: Callable[[int, Any], World]
    """From a seed, and a plan that `read` gave, which it must not change."""


class Level(NamedTuple):
    name: str
    text: str
    plan: Plan

    @property
    def warnings(self) -> Sequence[str]:
        """Everything that the player should be told about the file, a sentence each."""
        return self.plan.warnings


def decode(data: bytes) -> str:
    """The text of a level file, as any editor or spreadsheet may have saved it."""
    if len(data) > MOST_BYTES:
        raise LevelError("the file is over 1 MB, which is the most that a level may be")
    text = text_of(data)
    if "\0" in text:
        raise LevelError("this is not a text file")
    return text


def text_of(data: bytes) -> str:
    """From UTF-8 or UTF-16, with line feeds alone at the ends of lines."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        encoding = "utf-16"
    elif b"\0" in data[:2]:  # UTF-16 without its mark: a level starts with a plain character.
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    text = data.decode(encoding, "replace").lstrip("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")
