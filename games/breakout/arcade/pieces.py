"""What moves in Arcade, and how hard each level is. Lengths are in units, 64 to an art pixel."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from games.breakout.pieces import BALL_SIZE, COURT, PADDLE_START, Ball, Paddle
from games.core.box import Box, clamp
from games.core.units import UNITS_PER_PIXEL

SLOPES = ((53, 250), (96, 237), (136, 217), (171, 190), (199, 161), (222, 128))
"""Across and up, in 256ths of the ball's speed: from 12 to 60 degrees off the vertical."""

FIRST_SPEED, TOP_SPEED = 164, 12 * UNITS_PER_PIXEL
SPEED_PER_LEVEL, SPEED_PER_LAP, SPEED_PER_GEAR = 9, 32, 16
NARROWING_PER_LAP, NARROWEST_PADDLE = 6 * UNITS_PER_PIXEL, 26 * UNITS_PER_PIXEL
WIDENING = 22 * UNITS_PER_PIXEL

CAPSULE_SIZE = (20 * UNITS_PER_PIXEL, 12 * UNITS_PER_PIXEL)
CAPSULE_SPEED = UNITS_PER_PIXEL
BOLT_SIZE = (2 * UNITS_PER_PIXEL, 8 * UNITS_PER_PIXEL)
BOLT_SPEED = 6 * UNITS_PER_PIXEL
CANNON_INSET = 4 * UNITS_PER_PIXEL


class Power(Enum):
    """What a capsule holds. The first levels each add one, in this order."""

    WIDE = "wide"
    TRIPLE = "triple"
    LASER = "laser"
    SLOW = "slow"
    CATCH = "catch"
    EXTRA = "extra"


POWERS = tuple(Power)
ODDS = dict(zip(POWERS, (4, 4, 3, 3, 3, 1), strict=True))


class Capsule(NamedTuple):
    box: Box
    power: Power
    is_new: bool = False
    """It is the one that introduces its kind."""


class ArcadePaddle(Paddle):
    __slots__ = ()

    def resize(self, width: int) -> None:
        """About its middle, as far as the rails allow."""
        x = clamp(self.box.centre[0] - width // 2, COURT.x, COURT.right - width)
        self.box = self.box._replace(x=x, width=width)

    def bolts(self) -> list[Box]:
        """One from each end."""
        ends = (self.box.x + CANNON_INSET, self.box.right - CANNON_INSET)
        return [Box.around(x, self.box.y, *BOLT_SIZE) for x in ends]


@dataclass(slots=True)
class ArcadeBall(Ball):
    slope: int = 0
    """Its place in SLOPES."""
    grip: int = 0
    """While it is held, how far right of the paddle's middle."""
    idle_ticks: int = 0
    """How long it has been held, or has flown without meeting paddle or breakable block."""

    def stick(self, paddle: Box, grip: int) -> None:
        self.dx = self.dy = self.idle_ticks = 0
        self.grip = grip
        self.ride(paddle)

    def ride(self, paddle: Box) -> None:
        grip = clamp(self.grip, -paddle.width // 2, paddle.width // 2)
        x = clamp(paddle.centre[0] + grip - BALL_SIZE // 2, COURT.x, COURT.right - BALL_SIZE)
        self.box = Box(x, paddle.y - BALL_SIZE, BALL_SIZE, BALL_SIZE)

    def leave(self, paddle: Box, speed: int) -> None:
        """Off the left half it goes left, and the nearer the end, the wider."""
        offset = self.box.centre[0] - paddle.centre[0]
        reach = (paddle.width + BALL_SIZE) // 2
        self.box = self.box._replace(y=paddle.y - BALL_SIZE)
        self.slope = min(abs(offset) * len(SLOPES) // reach, len(SLOPES) - 1)
        self.dx, self.dy, self.idle_ticks = offset, -1, 0
        self.pace(speed)

    def sent_off(self, paddle: Box, speed: int) -> "ArcadeBall":
        """A spare ball, as this one would leave the paddle."""
        spare = replace(self)
        spare.leave(paddle, speed)
        return spare

    def pace(self, speed: int) -> None:
        """Keep to its slope and its way, at this speed."""
        across, up = SLOPES[self.slope]
        self.dx = across * speed // 256 * (-1 if self.dx < 0 else 1)
        self.dy = up * speed // 256 * (-1 if self.dy < 0 else 1)


def ball_speed(level: int, lap: int, gear: int) -> int:
    """In units a tick. A lap is once through the walls, and the first is 0."""
    gained = SPEED_PER_LEVEL * (level - 1) + SPEED_PER_LAP * lap + SPEED_PER_GEAR * gear
    return min(FIRST_SPEED + gained, TOP_SPEED)


def paddle_width(lap: int) -> int:
    return max(PADDLE_START.width - NARROWING_PER_LAP * lap, NARROWEST_PADDLE)
