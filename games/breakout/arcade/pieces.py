"""Arcade's ball, and how hard each level is. Lengths are in units, 64 to an art pixel."""

from dataclasses import dataclass, replace

from games.breakout.pieces import BALL_SIZE, COURT, PADDLE_START, Ball
from games.core.box import Box, clamp
from games.core.units import to_units

SLOPES = ((53, 250), (96, 237), (136, 217), (171, 190), (199, 161), (222, 128))
"""Each slope is across and up, in 256ths of the ball's speed: 12 to 60 degrees off the vertical."""

FIRST_SPEED, TOP_SPEED = 164, to_units(12)
SPEED_PER_LEVEL, SPEED_PER_LAP, SPEED_PER_SPEED_UP = 9, 32, 16
NARROWING_PER_LAP, NARROWEST_PADDLE = to_units(6), to_units(26)
WIDENING = to_units(22)


@dataclass(slots=True)
class ArcadeBall(Ball):
    slope: int = 0
    """The index of the ball's slope in SLOPES."""
    grip: int = 0
    """How far right of the paddle's middle the ball lies while it is held."""
    idle_ticks: int = 0
    """How long the ball has been held, or has flown without meeting paddle or breakable block."""

    def stick(self, paddle: Box, grip: int) -> None:
        self.dx = self.dy = self.idle_ticks = 0
        self.grip = grip
        self.ride(paddle)

    def ride(self, paddle: Box) -> None:
        grip = clamp(self.grip, -paddle.width // 2, paddle.width // 2)
        x = clamp(paddle.centre[0] + grip - BALL_SIZE // 2, COURT.x, COURT.right - BALL_SIZE)
        self.box = Box(x, paddle.y - BALL_SIZE, BALL_SIZE, BALL_SIZE)

    def leave(self, paddle: Box, speed: int) -> None:
        """Send the ball up: to the left from the paddle's left half, and wider nearer an end."""
        offset = self.box.centre[0] - paddle.centre[0]
        reach = (paddle.width + BALL_SIZE) // 2
        self.box = self.box._replace(y=paddle.y - BALL_SIZE)
        self.slope = min(abs(offset) * len(SLOPES) // reach, len(SLOPES) - 1)
        self.dx, self.dy, self.idle_ticks = offset, -1, 0
        self.set_speed(speed)

    def sent_off(self, paddle: Box, speed: int) -> "ArcadeBall":
        """Return a copy of this ball as it would leave the paddle."""
        spare = replace(self)
        spare.leave(paddle, speed)
        return spare

    def twins(self) -> list["ArcadeBall"]:
        """Return two copies of this ball that head up, left and right, on slopes of their own."""
        return [
            replace(self, dx=way, dy=-1, slope=(self.slope + turn) % len(SLOPES))
            for turn, way in ((2, -1), (4, 1))
        ]

    def set_speed(self, speed: int) -> None:
        """Give the ball this speed along its slope, in the direction that it was going."""
        across, up = SLOPES[self.slope]
        self.dx = across * speed // 256 * (-1 if self.dx < 0 else 1)
        self.dy = up * speed // 256 * (-1 if self.dy < 0 else 1)


def ball_speed(level: int, lap: int, speed_ups: int) -> int:
    """The speed is in units a tick. A lap is once through the walls, and the first is lap 0."""
    gained = SPEED_PER_LEVEL * (level - 1) + SPEED_PER_LAP * lap + SPEED_PER_SPEED_UP * speed_ups
    return min(FIRST_SPEED + gained, TOP_SPEED)


def paddle_width(lap: int, is_wide: bool) -> int:
    width = max(PADDLE_START.width - NARROWING_PER_LAP * lap, NARROWEST_PADDLE)
    return width + WIDENING if is_wide else width
