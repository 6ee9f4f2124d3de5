"""The field, and the things on it. Lengths are in units, 12 to a pixel, and places are centres.

A mover never changes. Where it is follows from the `age` of its level, in ticks, so a view or an
autopilot can ask about any moment, and a tick costs nothing for the lanes that the frog is not in.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, NamedTuple

from games.core.clock import seconds
from games.core.controls import Way

PIXEL = 12
TILE = 48 * PIXEL
WIDTH, HEIGHT = 1024 * PIXEL, 768 * PIXEL
LEFTMOST, RIGHTMOST = TILE // 2, WIDTH - TILE // 2
"""As far as a frog or a bike can go and be wholly on screen."""
START_X, START_Y = 512 * PIXEL, 720 * PIXEL
HOME_Y = 48 * PIXEL

CONTACT_PERCENT = 95
AFLOAT_TICKS = seconds(7)
SUNK_TICKS = seconds(2)
STROLLER_STEP_TICKS = seconds(2)

HOP_TICKS = 5
"""A hop takes effect at once, and the next can follow this much later."""
EARLY_TAP_TICKS = seconds(0.12)


def reach(size: int) -> int:
    """The frog touches a thing of this size when their centres are closer than this."""
    return -(-(size + TILE) * CONTACT_PERCENT // 200)


TILE_REACH = reach(TILE)


def is_on_screen(x: int, y: int) -> bool:
    """Whether all of a frog that sat there would show."""
    return LEFTMOST <= x <= RIGHTMOST and TILE // 2 <= y <= HEIGHT - TILE // 2


class Fate(IntEnum):
    """What took a life. No two kinds of fate share a number."""


class Cause(Fate):
    """The fates that both modes have."""

    BUS = 1
    RACECAR = 2
    BIKE = 3
    BULLDOZER = 4
    """It pushed the frog off screen."""
    WATER = 5
    DIVE = 6
    """The turtles were under."""
    EDGE = 7
    """The ride slid off screen from under the frog."""
    FILLED_HOLE = 8


class Tile(NamedTuple):
    name: str
    """`water`, `grass` or `tree`."""
    x: int
    y: int


@dataclass(frozen=True)
class Mover:
    """It crosses the screen, and once wholly off it, comes back just out of sight opposite."""

    name: ClassVar[str]
    width: ClassVar[int] = TILE
    height: ClassVar[int] = TILE
    usual_speed: ClassVar[int]

    start_x: int
    y: int
    heading: int
    """1 if it sets off rightwards, or -1."""
    speed: int
    """In units a tick: 200 make a pixel a millisecond."""

    def x_at(self, age: int) -> int:
        lap = WIDTH + self.width
        entry = WIDTH // 2 - self.heading * lap // 2
        along = (self.start_x - entry) * self.heading + self.speed * age
        return entry + self.heading * (along % lap if along > 0 else along)

    def heading_at(self, age: int) -> int:
        return self.heading

    def touches(self, frog_x: int, age: int) -> bool:
        """For a frog in its lane."""
        return abs(self.x_at(age) - frog_x) < reach(self.width)


class Vehicle(Mover):
    """It kills."""

    cause: ClassVar[Fate]


class Bus(Vehicle):
    name, usual_speed, cause = "bus", 30, Cause.BUS


class Racecar(Vehicle):
    name, usual_speed, cause = "racecar", 100, Cause.RACECAR


class Patroller(Vehicle):
    """It turns back at each side of the screen."""

    def x_at(self, age: int) -> int:
        return self._x_and_heading(age)[0]

    def heading_at(self, age: int) -> int:
        return self._x_and_heading(age)[1]

    def _x_and_heading(self, age: int) -> tuple[int, int]:
        run, heading = RIGHTMOST - LEFTMOST, self.heading
        along = (self.start_x - WIDTH // 2) * heading + run // 2
        if along > run:  # It was placed past its turn.
            along, heading = run - along, -heading
        along += self.speed * age
        if along > 0:
            turns, along = divmod(along, run)
            heading = -heading if turns % 2 else heading
        return WIDTH // 2 + (along - run // 2) * heading, heading


class Bike(Patroller):
    name, usual_speed, cause = "bike", 40, Cause.BIKE


class Bulldozer(Mover):
    """It is solid, and pushes a frog that is ahead of it."""

    name, usual_speed = "bulldozer", 10

    def pushes(self, frog_x: int, age: int) -> bool:
        return 0 < (frog_x - self.x_at(age)) * self.heading < TILE_REACH


class Ride(Mover):
    """It carries the frog, and keeps it from the water."""

    def is_afloat(self, age: int) -> bool:
        return True

    def harm(self, frog_x: int, age: int) -> Fate | None:
        """What it does to a frog that rides there."""
        return None


class Log(Ride):
    name, width, usual_speed = "log", 132 * PIXEL, 20


class LongLog(Log):
    name, width, usual_speed = "longLog", 228 * PIXEL, 14


class Turtles(Ride):
    """A raft that dives on a fixed cycle, and keeps swimming while under."""

    name, width, height, usual_speed = "turtle", 144 * PIXEL, 24 * PIXEL, 17

    def is_afloat(self, age: int) -> bool:
        return self.ticks_to_dive(age) > 0

    def ticks_to_dive(self, age: int) -> int:
        """While they are under, this counts on down from 0 towards -SUNK_TICKS."""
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
class Stroller:
    """It paces up and down its log, a tile at a time. Its times are ages of the level."""

    log: Log
    appeared_at: int
    stepped_at: int
    offset: int = 0
    """From the log's centre."""
    heading: int = 1
    """The way of its last step."""

    @property
    def y(self) -> int:
        return self.log.y

    def x_at(self, age: int) -> int:
        return self.log.x_at(age) + self.offset

    def walk(self, age: int) -> None:
        if age - self.stepped_at >= STROLLER_STEP_TICKS:
            if abs(self.offset + self.heading * TILE) > self.log.width // 2:
                self.heading = -self.heading
            self.offset += self.heading * TILE
            self.stepped_at = age

    def touches(self, frog: Frog, age: int) -> bool:
        return max(abs(self.x_at(age) - frog.x), abs(self.y - frog.y)) < TILE_REACH


class ExtraLife(Stroller):
    """Touching it gives a life."""
