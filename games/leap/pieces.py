"""The field, and the things on it. Lengths are in units, and places are centres.

A mover never changes. Where it is follows from the `age` of its level, in ticks, so a view or an
autopilot can ask about any moment, and a tick costs nothing for the lanes that the frog is not in.
"""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import ClassVar, NamedTuple

from games.core.clock import seconds
from games.core.controls import Way
from games.leap.units import UNITS_PER_LEVEL_PIXEL

TILE = 48 * UNITS_PER_LEVEL_PIXEL
"""The side of a tile, which is also the size of the frog and the length of its hop."""
WIDTH, HEIGHT = 1024 * UNITS_PER_LEVEL_PIXEL, 768 * UNITS_PER_LEVEL_PIXEL
LEFTMOST, RIGHTMOST = TILE // 2, WIDTH - TILE // 2
"""The least and greatest x at which a frog or a bike is wholly on screen."""
START_X, START_Y = 512 * UNITS_PER_LEVEL_PIXEL, 720 * UNITS_PER_LEVEL_PIXEL
HOME_Y = 48 * UNITS_PER_LEVEL_PIXEL

CONTACT_PERCENT = 95
"""Things touch only if they overlap when shrunk to this much of their size."""
AFLOAT_TICKS = seconds(7)
SUNK_TICKS = seconds(2)
SINKING_TICKS = 36
BUBBLING_TICKS = 100
"""Turtles bubble for this long before a dive, and sink for the last SINKING_TICKS of it."""
WALKER_STEP_TICKS = seconds(2)

HOP_TICKS = 5
"""A hop takes effect at once, and the next can follow this much later."""
EARLY_TAP_TICKS = seconds(0.12)
"""A tap that comes before the frog can hop is kept for this long."""


def reach(size: int) -> int:
    """The frog touches a thing of this size when their centres are closer than this."""
    return -(-(size + TILE) * CONTACT_PERCENT // 200)


TILE_REACH = reach(TILE)


def is_on_screen(x: int, y: int) -> bool:
    """Whether all of a frog that sat there would show."""
    return LEFTMOST <= x <= RIGHTMOST and TILE // 2 <= y <= HEIGHT - TILE // 2


class Cause(IntEnum):
    """What killed a frog. Digests hold these numbers, so they must never change."""

    BUS = 1
    RACECAR = 2
    BIKE = 3
    BULLDOZER = 4
    """A bulldozer pushed the frog off screen."""
    WATER = 5
    DIVE = 6
    """The turtles were under."""
    EDGE = 7
    """The ride slid off screen from under the frog."""
    FILLED_HOLE = 8
    TIME = 9
    """The frog's clock ran out. Only Arcade has this cause and those that follow."""
    SNAKE = 10
    JAWS = 11
    """The frog rode on the head of a swimming crocodile."""
    LURKER = 12
    """The frog hopped into a hole that had a crocodile in it."""


class Tile(NamedTuple):
    name: str
    """The kind of ground: `water`, `grass` or `tree`."""
    x: int
    y: int


@dataclass(frozen=True)
class Mover:
    """A thing that crosses the screen and, once wholly off it, comes back on the other side."""

    name: ClassVar[str]
    width: ClassVar[int] = TILE
    height: ClassVar[int] = TILE
    usual_speed: ClassVar[int]

    start_x: int
    y: int
    heading: int
    """The way that it sets off: 1 for right, or -1 for left."""
    speed: int
    """Its speed in units a tick. A speed of 200 is one level pixel a millisecond."""

    @cached_property
    def _track(self) -> tuple[int, int, int]:
        """The length of its lap, the x at which a lap begins, and how far along it starts."""
        lap = WIDTH + self.width
        entry = WIDTH // 2 - self.heading * lap // 2
        return lap, entry, (self.start_x - entry) * self.heading

    @cached_property
    def _reach(self) -> int:
        return reach(self.width)

    def x_at(self, age: int) -> int:
        lap, entry, start = self._track
        along = start + self.speed * age
        return entry + self.heading * (along % lap if along > 0 else along)

    def heading_at(self, age: int) -> int:
        return self.heading

    @property
    def lap(self) -> int:
        """How far it goes before it is back where it was."""
        return WIDTH + self.width

    def passes(self, x: int, heading: int) -> tuple[int, ...]:
        """How far round its lap it is each time that it passes `x`, having set off this way."""
        return ((x - WIDTH // 2) * heading + self.lap // 2,)

    def setting_off(self) -> tuple[int, int]:
        """How far round its lap it starts, which is negative short of the screen, and which way."""
        return self.passes(self.start_x, self.heading)[0], self.heading

    def touches(self, frog_x: int, age: int) -> bool:
        """Whether the mover touches a frog that is in its lane."""
        return abs(self.x_at(age) - frog_x) < self._reach


class Vehicle(Mover):
    """A mover that kills the frog at a touch."""

    cause: ClassVar[Cause]


class Bus(Vehicle):
    name, usual_speed, cause = "bus", 30, Cause.BUS


class Racecar(Vehicle):
    name, usual_speed, cause = "racecar", 100, Cause.RACECAR


class Patroller(Vehicle):
    """A vehicle that turns back at each side of the screen."""

    def x_at(self, age: int) -> int:
        return self._x_and_heading(age)[0]

    def heading_at(self, age: int) -> int:
        return self._x_and_heading(age)[1]

    @property
    def lap(self) -> int:
        return 2 * (RIGHTMOST - LEFTMOST)

    def passes(self, x: int, heading: int) -> tuple[int, ...]:
        along = (x - WIDTH // 2) * heading + self.lap // 4
        return along, self.lap - along

    def setting_off(self) -> tuple[int, int]:
        run = RIGHTMOST - LEFTMOST
        along = (self.start_x - WIDTH // 2) * self.heading + run // 2
        if along > run:  # It was placed past its turn.
            return run - along, -self.heading
        return along, self.heading

    def _x_and_heading(self, age: int) -> tuple[int, int]:
        run, (along, heading) = RIGHTMOST - LEFTMOST, self.setting_off()
        along += self.speed * age
        if along > 0:
            turns, along = divmod(along, run)
            heading = -heading if turns % 2 else heading
        return WIDTH // 2 + (along - run // 2) * heading, heading


class Bike(Patroller):
    name, usual_speed, cause = "bike", 40, Cause.BIKE


class Bulldozer(Mover):
    """A solid mover, which pushes a frog that is ahead of it."""

    name, usual_speed = "bulldozer", 10

    def pushes(self, frog_x: int, age: int) -> bool:
        return 0 < (frog_x - self.x_at(age)) * self.heading < TILE_REACH


class Ride(Mover):
    """A mover that carries the frog, and keeps it from the water."""

    def is_afloat(self, age: int) -> bool:
        return True

    def harm(self, frog_x: int, age: int) -> Cause | None:
        """What kills a frog that rides at `frog_x`, if anything does."""
        return None

    def seat(self, age: int) -> tuple[int, int]:
        """The least and greatest x at which a frog rides unharmed."""
        x, leeway = self.x_at(age), reach(self.width) - 1
        return x - leeway, x + leeway


class Log(Ride):
    name, width, usual_speed = "log", 132 * UNITS_PER_LEVEL_PIXEL, 20


class LongLog(Log):
    name, width, usual_speed = "longLog", 228 * UNITS_PER_LEVEL_PIXEL, 14


class Turtles(Ride):
    """A raft that dives on a fixed cycle, and keeps swimming while under."""

    name, usual_speed = "turtle", 17
    width, height = 144 * UNITS_PER_LEVEL_PIXEL, 24 * UNITS_PER_LEVEL_PIXEL

    def is_afloat(self, age: int) -> bool:
        return self.ticks_to_dive(age) > 0

    def ticks_to_dive(self, age: int) -> int:
        """The ticks until the next dive. While under, it goes on from 0 towards -SUNK_TICKS."""
        return AFLOAT_TICKS - age % (AFLOAT_TICKS + SUNK_TICKS)


class Hole(NamedTuple):
    """A gap in the tree row, from one trunk's side to the next's."""

    left: int
    right: int

    @property
    def x(self) -> int:
        return (self.left + self.right) // 2


@dataclass(slots=True)
class Frog:
    x: int = START_X
    y: int = START_Y
    facing: Way = Way.UP
    arrives_at: int = 0
    """The tick from which it is in play. Until then it can neither hop nor be hurt."""
    hopped_at: int | None = None
    """The tick of its last hop, which came from one tile behind the way it faces."""

    def can_hop(self, tick: int) -> bool:
        return self.hopped_at is None or tick - self.hopped_at >= HOP_TICKS

    def hop(self, way: Way, tick: int) -> None:
        self.x += way.dx * TILE
        self.y += way.dy * TILE
        self.facing, self.hopped_at = way, tick


@dataclass(slots=True)
class LogWalker:
    """A visitor that paces its log, a tile at a time. Its times are ages of the level."""

    log: Log
    appeared_at: int
    stepped_at: int
    offset: int = 0
    """How far the walker is to the right of the log's centre."""
    heading: int = 1
    """The way of its last step."""

    @property
    def y(self) -> int:
        return self.log.y

    def x_at(self, age: int) -> int:
        return self.log.x_at(age) + self.offset

    def walk(self, age: int) -> None:
        if age - self.stepped_at >= WALKER_STEP_TICKS:
            if abs(self.offset + self.heading * TILE) > self.log.width // 2:
                self.heading = -self.heading
            self.offset += self.heading * TILE
            self.stepped_at = age

    def touches(self, frog: Frog, age: int) -> bool:
        return max(abs(self.x_at(age) - frog.x), abs(self.y - frog.y)) < TILE_REACH


class ExtraLife(LogWalker):
    """Classic's visitor, a heart that gives the frog a life at a touch."""
