"""Small Arcade levels for tests, with places in pixels."""

from games.core.controls import Way
from games.leap.arcade.levels import read_level
from games.leap.arcade.rules import new_game_on
from tests.leap.setups import put, tap

HOLE_XS = (120, 312, 504, 696, 888)


def creek(*lines, frog=(512, 720), seed=1):
    """The usual ground, and these lines."""
    world = new_game_on(seed, read_level("\n".join(("name Test", *lines))))
    put(world, *frog)
    return world


def hop_home(world, x):
    """From just below the hole, with the clock as it stands."""
    world.frog.x, world.frog.y, world.frog.hopped_at = x * 12, 96 * 12, None
    world.frog.arrives_at = min(world.frog.arrives_at, world.tick + 1)
    return tap(world, Way.UP)


def values(events, kind):
    return [event.value for event in events if event.kind == kind]
