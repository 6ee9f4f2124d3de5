"""The creatures that only Arcade has. Their times are ages of the level."""

from dataclasses import dataclass
from typing import ClassVar

from games.core.clock import seconds
from games.leap.pieces import (
    AFLOAT_TICKS,
    Cause,
    Hole,
    LogWalker,
    LongLog,
    Patroller,
    Ride,
    Turtles,
)
from games.leap.units import UNITS_PER_LEVEL_PIXEL


class SteadyTurtles(Turtles):
    """Turtles that never dive."""

    def ticks_to_dive(self, age: int) -> int:
        return AFLOAT_TICKS // 2


@dataclass(frozen=True)
class DivingTurtles(Turtles):
    """Turtles that dive out of step with the level's other rafts."""

    name = "diver"

    lead_ticks: int = 0
    """How far into their cycle the turtles are when the level begins."""

    def ticks_to_dive(self, age: int) -> int:
        return super().ticks_to_dive(age + self.lead_ticks)


class Snake(Patroller):
    """A snake patrols the bank, and kills at a touch along its whole length."""

    name, width, cause = "snake", 96 * UNITS_PER_LEVEL_PIXEL, Cause.SNAKE


class Crocodile(Ride):
    """A ride whose jaws kill. It is a long log's size, so that the two can share a lane."""

    name, width = "crocodile", LongLog.width
    jaws_length: ClassVar[int] = 60 * UNITS_PER_LEVEL_PIXEL

    def harm(self, frog_x: int, age: int) -> Cause | None:
        ahead = (frog_x - self.x_at(age)) * self.heading
        return Cause.JAWS if ahead > self.width // 2 - self.jaws_length else None

    def seat(self, age: int) -> tuple[int, int]:
        left, right = super().seat(age)
        neck = self.x_at(age) + self.heading * (self.width // 2 - self.jaws_length)
        return (left, neck) if self.heading > 0 else (neck, right)


class Stray(LogWalker):
    """A lost frog on a log, who climbs on the player's back at a touch."""

    stay_ticks: ClassVar[int] = seconds(20)

    @property
    def leaves_at(self) -> int:
        return self.appeared_at + self.stay_ticks


@dataclass(frozen=True)
class HoleVisitor:
    """A visitor that stays in an open hole for a while."""

    stay_ticks: ClassVar[int]

    hole: Hole
    appeared_at: int

    @property
    def leaves_at(self) -> int:
        return self.appeared_at + self.stay_ticks


class Fly(HoleVisitor):
    """A fly is worth points to the frog that fills its hole."""

    stay_ticks = seconds(8)


class Lurker(HoleVisitor):
    """A crocodile in a hole. At first it only peeps out, which is fair warning and harmless."""

    stay_ticks = seconds(6)
    peep_ticks: ClassVar[int] = seconds(2)

    @property
    def bites_from(self) -> int:
        return self.appeared_at + self.peep_ticks

    def bites(self, hole: Hole, age: int) -> bool:
        return hole == self.hole and self.bites_from <= age < self.leaves_at
