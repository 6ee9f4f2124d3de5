"""Small courts for the rules' tests. Places are in pixels, and speeds in units a tick."""

from games.breakout.arcade.levels import Design
from games.breakout.arcade.pieces import CAPSULE_SIZE, ArcadeBall, Capsule
from games.breakout.arcade.rules import new_game_on
from games.breakout.arcade.wall import Cell
from games.core.box import Box
from games.core.controls import IDLE
from games.core.units import UNITS_PER_PIXEL, box_in_units
from tests.playing import play

SPARE_ROW = "BBBBBBB"
"""Out of the way, so that the wall is neither cleared nor down to its last few blocks."""


def court(*rows, seed=1):
    return new_game_on(seed, Design("Test", "city", tuple(row.ljust(15, ".") for row in rows)))


def throw(world, x, y, dx, dy):
    world.balls = [ArcadeBall(box_in_units(x, y, 7, 7), dx, dy)]
    return world.balls[0]


def strike(world, row, column):
    """Hit a block from below, with a ball that then comes to rest on the paddle."""
    box = Cell(row, column).box
    ball = throw(
        world, box.x // UNITS_PER_PIXEL + 4, box.bottom // UNITS_PER_PIXEL, 1, -UNITS_PER_PIXEL
    )
    events = world.step(IDLE)
    ball.stick(world.paddle.box, 0)
    return events


def land(world, offset=5, dx=10):
    """Drop a ball on the paddle, so many pixels right of its middle."""
    ball = throw(
        world, world.paddle.box.centre[0] // UNITS_PER_PIXEL + offset - 3, 201, dx, UNITS_PER_PIXEL
    )
    world.step(IDLE)
    return ball


def miss(world):
    throw(world, 10, 216, 1, UNITS_PER_PIXEL)
    return world.step(IDLE)


def give(world, power):
    world.capsule = Capsule(Box.around(*world.paddle.box.centre, *CAPSULE_SIZE), power)
    world.step(IDLE)


def hover(world, ticks):
    """Let time pass, with a ball in flight that meets nothing."""
    kinds = []
    for _ in range(ticks):
        throw(world, 200, 180, 1, 1)
        kinds += play(world, 1)
    return kinds
