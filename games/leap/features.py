"""Shadow Leap's compact observation, which docs/gym.md describes."""

from games.core.features import slots
from games.leap.arcade.rules import FROG_TICKS, ArcadeLeap
from games.leap.base_rules import BaseLeap
from games.leap.course import Lane
from games.leap.pieces import HEIGHT, HOME_Y, TILE, WIDTH, is_on_screen

ROWS, COLUMNS = range(-3, 2), range(-3, 4)
"""The hops from the frog that its window shows. It looks further ahead than behind."""
FAST = TILE // 4
"""A speed of this many units a tick is given as 1."""


def features(world: BaseLeap) -> list[float]:
    frog, course = world.frog, world.course
    can_hop = world.tick + 1 >= frog.arrives_at and frog.can_hop(world.tick + 1)
    clock = world.ticks_left / FROG_TICKS if isinstance(world, ArcadeLeap) else 1
    gaps = sorted((hole.x - frog.x for hole in course.holes if hole not in world.filled), key=abs)
    values = [frog.x / WIDTH, frog.y / HEIGHT, can_hop, clock]
    values += slots([(gap / WIDTH,) for gap in gaps], 1, 1)
    ys = [frog.y + row * TILE for row in ROWS]
    values += [
        _flow(course.lanes[y], frog.x, world.age) if is_on_screen(TILE, y) else 0 for y in ys
    ]
    return values + [_footing(world, frog.x + column * TILE, y) for y in ys for column in COLUMNS]


def _flow(lane: Lane, x: int, age: int) -> float:
    """The speed of the lane's mover that is nearest to `x`."""
    outline = lane.outline
    movers = (*outline.vehicles, *outline.bulldozers, *outline.rides)
    nearest = min(movers, key=lambda mover: abs(mover.x_at(age) - x), default=None)
    return nearest.heading_at(age) * nearest.speed / FAST if nearest else 0


def _footing(world: BaseLeap, x: int, y: int) -> float:
    """1 where a frog would now be safe, -1 where it would die, and 0 where it cannot go."""
    course, age = world.course, world.age
    if not course.admits(x, y, age):
        return 0
    if y == HOME_Y and (hole := course.hole_at(x, y)):
        lurker = world.lurker if isinstance(world, ArcadeLeap) else None
        return -1 if hole in world.filled or (lurker and lurker.bites(hole, age)) else 1
    return -1 if course.lanes[y].danger(x, age) else 1
