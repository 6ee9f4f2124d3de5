"""The court, and the things in it. Lengths are in units, 64 to an art pixel."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from games.core.box import Box, clamp
from games.core.controls import Controls
from games.core.units import box_in_units, sideways_step, to_units

FIELD = box_in_units(0, 0, 256, 232)
COURT = box_in_units(8, 8, 240, 224)
"""The court is the space inside the rails. It is open at the bottom."""
RAILS = (box_in_units(0, 0, 8, 256), box_in_units(248, 0, 8, 256), box_in_units(0, 0, 256, 8))

BALL_SIZE = to_units(7)
PADDLE_START = box_in_units(106, 208, 44, 8)
PADDLE_KEY_SPEED = to_units(4)
PADDLE_AIM_SPEED = to_units(24)


class Block(NamedTuple):
    box: Box
    colour: int
    """The colours are numbered down the wall, from 0."""


class Contact(NamedTuple):
    """A meeting of the ball with a box. The earliest sorts first, then a face before a corner."""

    time: int
    """When the two meet, in parts of a tick. A tick has `abs(dx * dy)` parts."""
    at_corner: bool
    off_centre: int
    turns_x: bool
    turns_y: bool
    box: Box


@dataclass(slots=True)
class Paddle:
    box: Box = PADDLE_START
    dx: int = 0
    """How far the paddle moved on the last tick."""

    def steer(self, controls: Controls) -> None:
        step = sideways_step(self.box, controls, PADDLE_KEY_SPEED, PADDLE_AIM_SPEED)
        x = clamp(self.box.x + step, COURT.x, COURT.right - self.box.width)
        self.dx = x - self.box.x
        self.box = self.box.moved(self.dx, 0)

    def resize(self, width: int) -> None:
        """Change the paddle's width about its middle, keeping it between the rails."""
        x = clamp(self.box.centre[0] - width // 2, COURT.x, COURT.right - width)
        self.box = self.box._replace(x=x, width=width)


@dataclass(slots=True)
class Ball:
    """A ball collides as a square. In flight, neither of its speeds is ever zero."""

    box: Box
    dx: int = 0
    dy: int = 0

    @staticmethod
    def resting_on(paddle: Paddle) -> "Ball":
        x = paddle.box.centre[0] - BALL_SIZE // 2
        return Ball(Box(x, paddle.box.y - BALL_SIZE, BALL_SIZE, BALL_SIZE))

    @property
    def is_served(self) -> bool:
        return self.dy != 0

    @property
    def reach(self) -> Box:
        """A box around all that the ball could touch in a tick."""
        return self.box.grown(max(abs(self.dx), abs(self.dy)) + 1)

    def fly(self, obstacles: Iterable[Box]) -> Box | None:
        """Move for a tick, or as far as the first obstacle. Bounce off that, and return it."""
        near = [*filter(self.reach.overlaps, obstacles)]
        first = min(filter(None, map(self._contact, near)), default=None) if near else None
        if first is None:
            self.box = self.box.moved(self.dx, self.dy)
            return None
        run, rise = first.time // abs(self.dy), first.time // abs(self.dx)
        self.box = self.box.moved(run if self.dx > 0 else -run, rise if self.dy > 0 else -rise)
        self.dx *= -1 if first.turns_x else 1
        self.dy *= -1 if first.turns_y else 1
        return first.box

    def _contact(self, box: Box) -> Contact | None:
        """Sweep the ball along its path, so that no speed takes it through anything."""
        ball, speed_x, speed_y = self.box, abs(self.dx), abs(self.dy)
        gap_x = box.x - ball.right if self.dx > 0 else ball.x - box.right
        gap_y = box.y - ball.bottom if self.dy > 0 else ball.y - box.bottom
        enters_x, enters_y = gap_x * speed_y, gap_y * speed_x
        leaves = min(
            (gap_x + box.width + ball.width) * speed_y,
            (gap_y + box.height + ball.height) * speed_x,
        )
        time = max(enters_x, enters_y)
        if not (0 <= time <= speed_x * speed_y and time < leaves):
            return None
        off_centre = abs(box.centre[0] - ball.centre[0]) + abs(box.centre[1] - ball.centre[1])
        turns_x, turns_y = enters_x == time, enters_y == time
        return Contact(time, turns_x and turns_y, off_centre, turns_x, turns_y, box)
