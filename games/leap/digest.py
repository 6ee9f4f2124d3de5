"""The pieces of a world as plain values, for the digests of all modes.

Shared links depend on these values and on their order, which must never change.
"""

from collections.abc import Callable

from games.leap.course import Course
from games.leap.pieces import Frog, Hole, LogWalker, Mover

Values = tuple[object, ...]


def frog_values(frog: Frog) -> Values:
    return frog.x, frog.y, frog.facing, frog.arrives_at, frog.hopped_at


def hole_values(hole: Hole) -> Values:
    return hole.left, hole.right


def mover_values(mover: Mover) -> Values:
    return mover.start_x, mover.y, mover.heading, mover.speed


def walker_values(walker: LogWalker) -> Values:
    log = mover_values(walker.log)
    return log, walker.appeared_at, walker.stepped_at, walker.offset, walker.heading


def course_values(course: Course, values_of: Callable[[Mover], Values] = mover_values) -> Values:
    """`values_of` spells out a mover, for a mode whose movers have more to them."""
    return (
        [(tile.name, tile.x, tile.y) for tile in course.tiles],
        [values_of(mover) for mover in course.movers],
        [hole_values(hole) for hole in course.holes],
    )
