"""Finds the rows of a course that no frog can cross."""

from games.leap.course import Course, Lane, any_touch
from games.leap.pieces import HOME_Y, LEFTMOST, RIGHTMOST, START_X, START_Y, TILE, TILE_REACH
from games.leap.units import UNITS_PER_LEVEL_PIXEL

HOPPED_XS = range(LEFTMOST + (START_X - LEFTMOST) % TILE, RIGHTMOST + 1, TILE)
"""The places that a frog can reach by hops alone."""


def barriers(course: Course) -> list[str]:
    """Return a warning for each row between the start and the holes that has no footing."""
    warnings = []
    has_drifted = False
    for y in range(START_Y - TILE, HOME_Y, -TILE):
        lane, below = course.lanes[y], course.lanes[y + TILE]
        has_drifted |= bool(below.rides or below.bulldozers)
        if cause := _barrier(lane, has_drifted):
            row = f"the row at y = {y // UNITS_PER_LEVEL_PIXEL}"
            warnings.append(f"{row} cannot be crossed: {cause}")
    return warnings


def open_places(trees: tuple[int, ...], obstacles: tuple[int, ...], has_drifted: bool) -> list[int]:
    """Places between the trees that a frog can hop into.

    A frog that has been carried or pushed may be anywhere, so it also tries beside each obstacle.
    """
    xs = list(HOPPED_XS)
    if has_drifted:
        edges = (x + TILE_REACH for x in obstacles)
        xs += [x for x in (LEFTMOST, *edges) if LEFTMOST <= x <= RIGHTMOST]
    return [x for x in xs if not any_touch(trees, x)]


def _barrier(lane: Lane, has_drifted: bool) -> str | None:
    open_xs = open_places(lane.trees, lane.trees + lane.water, has_drifted)
    if not open_xs:
        return "its trees leave no gap that the frog can hop into"
    if not lane.rides and all(any_touch(lane.water, x) for x in open_xs):
        return "its water has no log or turtle"
    return None
