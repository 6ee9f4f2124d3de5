"""Small courts for the rules' tests. Places are in pixels, and speeds in units a tick."""

from games.breakout.arcade.capsules import CAPSULE_SIZE, Capsule
from games.breakout.arcade.design import Design
from games.breakout.arcade.pieces import ArcadeBall
from games.breakout.arcade.rules import new_game_on
from games.breakout.arcade.wall import Cell
from games.core.box import Box
from games.core.controls import IDLE
from games.core.units import box_in_units, to_pixels, to_units
from tests.playing import play

SPARE_ROW = "BBBBBBB"
"""A row out of the way, which keeps a wall from being cleared or down to its last few blocks."""


def court(*rows, seed=1):
    return new_game_on(seed, Design("Test", "city", tuple(row.ljust(15, ".") for row in rows)))


def throw(world, x, y, dx, dy):
    world.balls = [ArcadeBall(box_in_units(x, y, 7, 7), dx, dy)]
    return world.balls[0]


def strike(world, row, column):
    """Hit a block from below, with a ball that then comes to rest on the paddle."""
    box = Cell(row, column).box
    ball = throw(world, to_pixels(box.x) + 4, to_pixels(box.bottom), 1, -to_units(1))
    events = world.step(IDLE)
    ball.stick(world.paddle.box, 0)
    return events


def land(world, offset=5, dx=10):
    """Drop a ball on the paddle, so many pixels right of its middle."""
    ball = throw(world, to_pixels(world.paddle.box.centre[0]) + offset - 3, 201, dx, to_units(1))
    world.step(IDLE)
    return ball


def miss(world):
    throw(world, 10, 216, 1, to_units(1))
    return world.step(IDLE)


def give(world, power):
    world.capsules.falling = Capsule(Box.around(*world.paddle.box.centre, *CAPSULE_SIZE), power)
    world.step(IDLE)


def hover(world, ticks):
    """Let time pass, with a ball in flight that meets nothing."""
    kinds = []
    for _ in range(ticks):
        throw(world, 200, 180, 1, 1)
        kinds += play(world, 1)
    return kinds
