"""Small Rush levels for tests, with places in pixels."""

from games.core.rng import Rng
from games.leap.arcade.levels import LevelPlan, course_with
from games.leap.rush.rules import RushLeap
from tests.leap.arcade.setups import lane
from tests.leap.setups import put

BRIDGE = [
    mover for y in range(96, 337, 48) for mover in lane(y, 1 if y % 96 else -1, "longLog", 512)
]
"""Slow logs, over which a frog can hop straight home."""


def dash(*lanes, frog=(512, 720)):
    course = course_with([mover for movers in lanes for mover in movers])
    world = RushLeap(rng=Rng(1), seed=1, plan=LevelPlan("Test", course))
    world.begin_level()
    put(world, *frog)
    return world
