"""The street, and the cars, kids and crossing guard who use it.

Lengths are in the units of `units.py`, and speeds in units a tick. Every `x` is the middle of its
owner.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.controls import Way
from games.crossing.units import UNITS_PER_CM

FIELD = Box(0, 0, 1000 * UNITS_PER_CM, 500 * UNITS_PER_CM)
LEFT_KERB_X, RIGHT_KERB_X = 150 * UNITS_PER_CM, 850 * UNITS_PER_CM
LANES = 4
LANE_WIDTH = (RIGHT_KERB_X - LEFT_KERB_X) // LANES
LANE_XS = tuple(LEFT_KERB_X + lane * LANE_WIDTH + LANE_WIDTH // 2 for lane in range(LANES))

WALK_Y = 400 * UNITS_PER_CM
"""Everybody's feet are on this line, along the zebra crossing."""
STEP_DEPTH = 10 * UNITS_PER_CM
"""How far feet stick out above and below that line."""
CROSSING_EDGE_Y = WALK_Y - STEP_DEPTH

CAR_WIDTH, CAR_LENGTH = 140 * UNITS_PER_CM, 200 * UNITS_PER_CM
GRAZE = 8 * UNITS_PER_CM
"""This much of each side of a car is harmless."""
KID_WIDTH, JOE_WIDTH = 42 * UNITS_PER_CM, 54 * UNITS_PER_CM
KID_RADIUS, JOE_RADIUS = 6 * UNITS_PER_CM, 10 * UNITS_PER_CM
"""A car must come this near to somebody's middle to hit them: far nearer than they are drawn."""

JOE_START_X = 865 * UNITS_PER_CM
QUEUE_HEAD_X = 907 * UNITS_PER_CM
REACH = 60 * UNITS_PER_CM
SIGN_REACH = 12 * UNITS_PER_CM
"""A kid stops this short of the raised sign, so that it and Joe both fit between two lanes."""
THROW_TICKS = seconds(0.5)

Sky = Literal[
    "clear", "rain", "fog",
    "dawn", "morning", "afternoon", "evening", "sunset", "twilight", "dusk", "night",
]  # fmt: skip
"""The weather, or the time of day."""
Order = Literal["stop", "go"]
KidState = Literal["queuing", "shuffling", "walking", "stopped", "crossed", "carried"]
IN_QUEUE: tuple[KidState, ...] = ("queuing", "shuffling")


@dataclass(slots=True)
class Car:
    x: int
    nose_y: int
    """The car's lower end, which is above the field until it enters."""
    speed: int
    look: int
    """A random number, by which the view chooses a picture."""
    width: int = CAR_WIDTH
    length: int = CAR_LENGTH

    @property
    def box(self) -> Box:
        return Box(self.x - self.width // 2, self.nose_y - self.length, self.width, self.length)

    @property
    def is_on_crossing(self) -> bool:
        return CROSSING_EDGE_Y < self.nose_y < WALK_Y + STEP_DEPTH + self.length

    @property
    def lane_x(self) -> int:
        """The middle of the lane in which the vehicle passes the crossing."""
        return self.x

    @property
    def ticks_to_crossing(self) -> int:
        """Ticks until the vehicle can first hit somebody."""
        return (CROSSING_EDGE_Y - self.nose_y) // self.speed + 1

    @property
    def ticks_to_pass(self) -> int:
        """Ticks until the last on which the vehicle can hit somebody."""
        return (WALK_Y + STEP_DEPTH + self.length - self.nose_y - 1) // self.speed

    def drive(self) -> None:
        self.nose_y += self.speed

    def hit_distance(self, radius: int) -> int:
        """The car hits somebody of that radius who is nearer than this to its middle."""
        return self.width // 2 - GRAZE + radius


@dataclass(slots=True)
class Kid:
    """A kid waits in the queue, walks or is stopped on the road, and ends crossed or carried."""

    x: int
    speed: int
    look: int
    """A random number, by which the view chooses a picture."""
    state: KidState = "queuing"
    changed_at: int = 0
    """The tick on which the kid's state began."""
    y: int = WALK_Y
    dy: int = 0
    """The speed of the car that carries the kid."""

    @property
    def heads(self) -> int:
        """The number of children that this piece stands for."""
        return 1

    @property
    def radius(self) -> int:
        return KID_RADIUS

    @property
    def is_in_sight(self) -> bool:
        return self.x > FIELD.x - KID_WIDTH and self.y < FIELD.bottom + CAR_LENGTH

    def become(self, state: KidState, tick: int) -> None:
        if state != self.state:
            self.state, self.changed_at = state, tick

    def step_towards(self, x: int) -> bool:
        """Step to the left, but not beyond `x`. Tell whether there was room for a whole step."""
        if self.x - self.speed >= x:
            self.x -= self.speed
            return True
        self.x = min(self.x, x)
        return False

    def shuffle_up(self, place_x: int, tick: int) -> None:
        if self.x > place_x:
            self.step_towards(place_x)
            self.become("shuffling", tick)
        elif self.state == "shuffling":
            self.become("queuing", tick)

    def ride(self, car: Car, tick: int) -> None:
        self.become("carried", tick)
        self.dy = car.speed

    def leave(self) -> None:
        """Go on down with the car, or on along the pavement."""
        if self.state == "carried":
            self.y += self.dy
        else:
            self.x -= self.speed


class Throw(NamedTuple):
    """Joe's flight from a car, which lasts THROW_TICKS."""

    from_x: int
    to_x: int
    began_at: int


@dataclass(slots=True)
class Joe:
    x: int = JOE_START_X
    dx: int = 0
    """How far Joe walked on the last tick."""
    facing: Way = Way.LEFT
    held: Way | None = None
    """The key that was held on the last tick, to tell a new press from an old one."""
    is_sign_up: bool = False
    order: Order | None = None
    """The last order that Joe gave."""
    ordered_at: int = 0
    throw: Throw | None = None
    """Joe's flight, while he is in the air and no car can hit him."""

    def walk(self, held: Way | None, speed: int) -> None:
        """Walk. A newly pressed key lowers the sign, but one held since it went up does not."""
        if held and held is not self.held:
            self.is_sign_up = False
        self.held = held
        self.dx = 0
        if held and not self.throw:
            x = clamp(self.x + held.dx * speed, JOE_WIDTH // 2, FIELD.width - JOE_WIDTH // 2)
            self.x, self.dx, self.facing = x, x - self.x, held

    def give_order(self, order: Order, tick: int) -> None:
        self.order, self.ordered_at = order, tick
        self.is_sign_up = order == "stop"

    def blocks(self, kid: Kid) -> bool:
        return self.is_sign_up and 0 <= kid.x - self.x <= SIGN_REACH

    def bounce_off(self, car: Car, tick: int) -> None:
        """Throw Joe to the nearer edge of the car's lane, or to the right from dead centre."""
        side = 1 if self.x >= car.x else -1
        self.throw = Throw(self.x, car.x + side * LANE_WIDTH // 2, tick)

    def fly(self, throw: Throw, tick: int) -> None:
        flown_ticks = tick - throw.began_at
        self.x = throw.from_x + (throw.to_x - throw.from_x) * flown_ticks // THROW_TICKS
        if flown_ticks == THROW_TICKS:
            self.throw = None
