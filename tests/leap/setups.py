"""Small levels for tests, with places in pixels."""

from games.core.controls import Controls
from games.leap.levels import read_level
from games.leap.pieces import Frog
from games.leap.rules import new_game_on


def row(name, y, xs=range(0, 1009, 48)):
    return "\n".join(f"{name},{x},{y}" for x in xs)


TREES = row("tree", 48, (0, 48, 192, 240, 384, 432, 576, 624, 768, 816, 960, 1008))
RIVER = row("water", 336)


def pond(*lines, frog=(512, 720), seed=1):
    """A level of five holes and these lines."""
    world = new_game_on(seed, read_level("\n".join((TREES, *lines))))
    put(world, *frog)
    return world


def put(world, x, y):
    world.frog = Frog(x * 12, y * 12)


def place(world):
    return world.frog.x / 12, world.frog.y / 12


def tap(world, way):
    return world.step(Controls(tapped=way))
