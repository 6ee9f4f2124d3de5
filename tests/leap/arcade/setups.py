"""Small Arcade levels for tests, with places in pixels."""

from games.core.controls import Way
from games.core.rng import Rng
from games.core.workshop.text import draft_from
from games.leap.arcade.blueprint import BLUEPRINT
from games.leap.arcade.lanes import KINDS, Thing
from games.leap.arcade.levels import LevelPlan, course_with
from games.leap.arcade.rules import ArcadeLeap
from tests.leap.setups import put, tap

HOLE_XS = (120, 312, 504, 696, 888)


def lane(y, velocity, name, *xs):
    """Movers of one kind, which need not keep to the limits of a level's text."""
    kind = next(kind for kind in KINDS if kind.name == name)
    return [Thing(kind, x, velocity).as_mover(y // 48) for x in xs]


def creek(*lanes, visitors="", night=False, frog=(512, 720), seed=1):
    """The usual ground with these lanes, as the first of Arcade's levels."""
    course = course_with([mover for movers in lanes for mover in movers])
    plan = LevelPlan("Test", course, visitors=tuple(visitors.split()), is_night=night)
    world = ArcadeLeap(rng=Rng(seed), plan=plan)
    world.begin_level()
    put(world, *frog)
    return world


def hop_home(world, x):
    """From just below the hole, with the clock as it stands."""
    world.frog.x, world.frog.y, world.frog.hopped_at = x * 12, 96 * 12, None
    world.frog.arrives_at = min(world.frog.arrives_at, world.tick + 1)
    return tap(world, Way.UP)


def values(events, kind):
    return [event.value for event in events if event.kind == kind]


def draft_of(*lines):
    return draft_from(BLUEPRINT, "\n".join(("format: leap 1", *lines)))
