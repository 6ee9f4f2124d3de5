"""Plays Classic Breakout: it works out where the ball will land, and how to send it back."""

from dataclasses import replace

from games.breakout.events import EventKind
from games.breakout.pieces import BALL_SIZE, COURT, PADDLE_KEY_SPEED, RAILS, Ball
from games.breakout.rules import ClassicBreakout, slope_off
from games.core.box import Box
from games.core.controls import Controls
from games.core.piloting import way_across
from games.core.rng import Rng


class Autopilot:
    def __init__(self, world: ClassicBreakout) -> None:
        self._world = world
        self._rng = Rng(0)
        self._goal_x: int | None = None

    def controls(self) -> Controls:
        world = self._world
        if not world.ball.is_served:
            return Controls(act=True)
        if self._goal_x is None or any(event.kind is EventKind.PADDLE for event in world.events):
            self._goal_x = self._choose_place()
        return Controls(held=way_across(self._goal_x - world.paddle.box.x, PADDLE_KEY_SPEED))

    def _choose_place(self) -> int:
        """Choose the paddle's x: one that returns the ball into a block, if there is one."""
        paddle = self._world.paddle.box
        ball = replace(self._world.ball)
        blocks = [block.box for block in self._world.blocks]
        self._foresee(ball, blocks)
        heading = 1 if ball.dx > 0 else -1
        first = COURT.x + (paddle.x - COURT.x) % PADDLE_KEY_SPEED
        places = [
            paddle._replace(x=x)
            for x in range(first, COURT.right - paddle.width + 1, PADDLE_KEY_SPEED)
            if x - BALL_SIZE // 2 < ball.box.centre[0] < x + paddle.width + BALL_SIZE // 2
        ]
        start = self._rng.below(len(places))
        for place in places[start:] + places[:start]:
            across, up = slope_off(place, ball.box.centre[0], heading)
            rebound = Ball(ball.box._replace(y=paddle.y - BALL_SIZE), heading * across, -up)
            if self._foresee(rebound, list(blocks)):
                return place.x
        return places[start].x

    def _foresee(self, ball: Ball, blocks: list[Box]) -> int:
        """Fly a copy of the ball down to the paddle, and remove and count the blocks it breaks."""
        standing = len(blocks)
        while ball.dy < 0 or ball.box.bottom <= self._world.paddle.box.y:
            struck = ball.fly([*RAILS, *blocks])
            if struck and struck not in RAILS:
                blocks.remove(struck)
        return standing - len(blocks)
