"""Breakout's compact observation, which docs/gym.md describes."""

from functools import lru_cache

from games.breakout.arcade.capsules import POWERS
from games.breakout.arcade.rules import ArcadeBreakout
from games.breakout.arcade.wall import COLUMNS, GAP, MOST_ROWS, STEEL
from games.breakout.pieces import FIELD, Ball
from games.breakout.rules import ClassicBreakout, new_game
from games.core.box import Box
from games.core.features import SPEED_PIXELS, slots
from games.core.units import to_units

BALLS = 3
_SPEED = to_units(SPEED_PIXELS)
_CLASSIC_WALL = {block: index for index, block in enumerate(new_game(0).blocks)}


def features(world: ClassicBreakout | ArcadeBreakout) -> list[float]:
    paddle = world.paddle.box
    x = paddle.centre[0]
    values = [x / FIELD.width, paddle.width / FIELD.width]
    if isinstance(world, ClassicBreakout):
        wall = [0.0] * len(_CLASSIC_WALL)
        for block in world.blocks:
            wall[_CLASSIC_WALL[block]] = 1
        return [*values, 1, *_ball(world.ball, x), *wall]
    lowest_first = sorted(world.balls, key=lambda ball: -ball.box.y)
    values += slots([_ball(ball, x) for ball in lowest_first], BALLS, 4)
    falling = world.capsules.falling
    capsule = (
        [(*_place(falling.box, x), *(falling.power is it for it in POWERS))] if falling else []
    )
    values += slots(capsule, 1, 2 + len(POWERS))
    values += [world.power is power for power in POWERS]
    return values + _wall(tuple(world.wall.rows))


def _place(box: Box, paddle_x: int) -> tuple[float, float]:
    x, y = box.centre
    return (x - paddle_x) / FIELD.width, y / FIELD.height


def _ball(ball: Ball, paddle_x: int) -> tuple[float, ...]:
    return *_place(ball.box, paddle_x), ball.dx / _SPEED, ball.dy / _SPEED


@lru_cache(maxsize=64)
def _wall(rows: tuple[str, ...]) -> list[float]:
    marks = "".join(rows).ljust(COLUMNS * MOST_ROWS, GAP)
    return [0.0 if mark == GAP else -1.0 if mark == STEEL else 1.0 for mark in marks]
