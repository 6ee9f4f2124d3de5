"""The shape of every game's rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, Literal, NamedTuple, TypeVar

from games.core.controls import Controls
from games.core.rng import Rng

Outcome = Literal["won", "lost"]
Class = TypeVar("Class", bound=type)


def shared(cls: Class) -> Class:
    """Marks a class whose objects never change, so that copies of a world share them."""
    type.__setattr__(cls, "__deepcopy__", lambda self, memo: self)
    return cls


class Event(NamedTuple):
    """Something that happened on a tick, where it happened (in the rules' units), and how much."""

    kind: StrEnum
    """A member of the game's own `EventKind`."""
    x: int = 0
    y: int = 0
    value: int = 0


@dataclass(kw_only=True)
class World(ABC):
    """A game's whole state, as plain data.

    Rules use whole numbers, count time in ticks and take chance from `rng` alone, so the same seed
    and controls give the same state everywhere. They know no clock, file, sprite or sound.
    """

    most_ticks: ClassVar[int | None] = None
    """If the game has a time limit, whoever lasts until then has won."""

    rng: Rng
    tick: int = 0
    score: int = 0
    lives: int = 1
    level: int = 1
    outcome: Outcome | None = None
    events: list[Event] = field(default_factory=list, repr=False, compare=False)

    def step(self, controls: Controls) -> list[Event]:
        """Play one tick, unless the game is over, and tell what happened."""
        self.events = []
        if self.outcome is None:
            self.tick += 1
            self.advance(controls)
            if self.tick == self.most_ticks and self.outcome is None:
                self.outcome = "won"
        return self.events

    @abstractmethod
    def digest_values(self) -> tuple[object, ...]:
        """All that the digest of a finished replay covers, in order, as plain values.

        Players hold links whose digests must never change, so a world lists its values here one
        by one, starting with `*self.common_values()`. Its fields are then free to move. Rules
        after version 1 leave names and looks out.
        """

    def common_values(self) -> tuple[object, ...]:
        """The start of every digest."""
        return self.rng, self.tick, self.score, self.lives, self.level, self.outcome

    def report(self, kind: StrEnum, x: int = 0, y: int = 0, value: int = 0) -> None:
        self.events.append(Event(kind, x, y, value))

    @abstractmethod
    def advance(self, controls: Controls) -> None:
        """The rules of one tick."""
