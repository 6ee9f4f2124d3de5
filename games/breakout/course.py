"""Works out where a ball will go, by flying a copy of it under the game's own rules."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from games.breakout.pieces import FIELD, PADDLE_START, RAILS, Ball
from games.core.box import Box

FLOOR = Box(FIELD.x, PADDLE_START.y, FIELD.width, FIELD.height)
"""A ball lands when it comes down to the height of the paddle."""
MOST_BOUNCES = 7
STRIDE_TICKS = 8
"""A ball is swept along its path, so one long stride ends just where as many ticks would."""
NEVER_BREAKS = MOST_BOUNCES + 1

BlocksNear = Callable[[Box], Mapping[Box, int]]
"""Gives the blocks that overlap an area, each with the number of hits that break it."""


class Bounce(NamedTuple):
    ball: Ball
    """The ball at the bounce, with the speed that it leaves at."""
    struck: Box


def course_of(ball: Ball, blocks_near: BlocksNear) -> list[Bounce]:
    """The next bounces of a ball in flight. The last is on FLOOR, if the ball lands so soon."""
    scout = Ball(ball.box, ball.dx * STRIDE_TICKS, ball.dy * STRIDE_TICKS)
    course: list[Bounce] = []
    hits: dict[Box, int] = {}
    while len(course) < MOST_BOUNCES and not (scout.dy > 0 and scout.box.bottom > FLOOR.y):
        x, y, width, height = scout.box
        swept = Box(
            x + min(scout.dx, 0),
            y + min(scout.dy, 0),
            width + abs(scout.dx),
            height + abs(scout.dy),
        )
        near = blocks_near(swept.grown(1)).items()
        standing = [box for box, strength in near if hits.get(box, 0) < strength]
        if struck := scout.fly([*RAILS, FLOOR, *standing]):
            hits[struck] = hits.get(struck, 0) + 1
            leaving = Ball(scout.box, scout.dx // STRIDE_TICKS, scout.dy // STRIDE_TICKS)
            course.append(Bounce(leaving, struck))
            if struck == FLOOR:
                break
    return course


def leg_of(ball: Ball) -> tuple[int, int, int]:
    """A value that stays the same for as long as a ball keeps to one straight line."""
    return ball.dx, ball.dy, ball.box.x * ball.dy - ball.box.y * ball.dx
