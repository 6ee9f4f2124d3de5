"""The creatures that only Arcade has. Their times are ages of the level."""

from dataclasses import dataclass
from typing import ClassVar

from games.core.clock import seconds
from games.leap.pieces import (
    AFLOAT_TICKS,
    PIXEL,
    Fate,
    Hole,
    LongLog,
    Patroller,
    Ride,
    Stroller,
    Turtles,
)


class Peril(Fate):
    """Numbered on from `Cause`."""

    TIME = 9
    SNAKE = 10
    JAWS = 11
    """Of a swimming crocodile."""
    LURKER = 12
    """The crocodile in a hole."""


class Floaters(Turtles):
    """Turtles that never dive."""

    def ticks_to_dive(self, age: int) -> int:
        return AFLOAT_TICKS // 2


@dataclass(frozen=True)
class Divers(Turtles):
    """Turtles that dive in their own time."""

    name = "diver"

    lead_ticks: int = 0
    """How far into their cycle they start."""

    def ticks_to_dive(self, age: int) -> int:
        return super().ticks_to_dive(age + self.lead_ticks)


class Snake(Patroller):
    """It patrols the bank, and all of it kills."""

    name, width, cause = "snake", 96 * PIXEL, Peril.SNAKE


class Crocodile(Ride):
    """Its back is a ride, and its jaws kill. It is a long log's size, so they can share a lane."""

    name, width = "crocodile", LongLog.width
    jaws_length: ClassVar[int] = 60 * PIXEL

    def harm(self, frog_x: int, age: int) -> Fate | None:
        ahead = (frog_x - self.x_at(age)) * self.heading
        return Peril.JAWS if ahead > self.width // 2 - self.jaws_length else None


class Stray(Stroller):
    """A lost frog on a log, who climbs on the player's back at a touch."""

    stay_ticks: ClassVar[int] = seconds(20)

    @property
    def leaves_at(self) -> int:
        return self.appeared_at + self.stay_ticks


@dataclass(frozen=True)
class Guest:
    """It stays in an open hole for a while."""

    stay_ticks: ClassVar[int]

    hole: Hole
    appeared_at: int

    @property
    def leaves_at(self) -> int:
        return self.appeared_at + self.stay_ticks


class Fly(Guest):
    stay_ticks = seconds(8)


class Lurker(Guest):
    """A crocodile in a hole. At first it only peeps out, which is fair warning and harmless."""

    stay_ticks = seconds(6)
    peep_ticks: ClassVar[int] = seconds(2)

    @property
    def bites_from(self) -> int:
        return self.appeared_at + self.peep_ticks

    def bites(self, hole: Hole, age: int) -> bool:
        return hole == self.hole and self.bites_from <= age < self.leaves_at
