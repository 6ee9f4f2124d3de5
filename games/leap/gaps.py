"""Works out where in a lane a frog could land, and then sit for a moment unharmed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from games.core.clock import seconds
from games.leap.course import Lane
from games.leap.pieces import LEFTMOST, RIGHTMOST, TILE_REACH, Mover, Ride, reach

SAFE_TICKS = seconds(0.5)
"""A place is safe if a frog can sit there for this long."""

Span = tuple[int, int]
"""The least and greatest x of a stretch."""


def _without(spans: list[Span], cuts: Iterable[Span]) -> list[Span]:
    for low, high in cuts:
        kept = []
        for left, right in spans:
            if left < low:
                kept.append((left, min(right, low - 1)))
            if right > high:
                kept.append((max(left, high + 1), right))
        spans = kept
    return spans


@lru_cache(maxsize=32)
def _clear_of(tile_xs: tuple[int, ...]) -> list[Span]:
    return _without(
        [(LEFTMOST, RIGHTMOST)], ((x - TILE_REACH + 1, x + TILE_REACH - 1) for x in tile_xs)
    )


def _sweeps(mover: Mover, age: int) -> Iterator[Span]:
    """The ground that a mover is about to cover: two stretches, if it turns or comes round."""
    leeway, run = reach(mover.width) - 1, mover.speed * SAFE_TICKS
    x, last_x = mover.x_at(age), mover.x_at(age + SAFE_TICKS)
    ahead = x + mover.heading_at(age) * run
    yield min(x, ahead) - leeway, max(x, ahead) + leeway
    if last_x != ahead:
        behind = last_x - mover.heading_at(age + SAFE_TICKS) * run
        yield min(last_x, behind) - leeway, max(last_x, behind) + leeway


def _seats(rides: Iterable[Ride], age: int) -> Iterator[Span]:
    """The places on rides that will neither dive nor carry the frog to the side of the screen."""
    for ride in rides:
        if ride.is_afloat(age) and ride.is_afloat(age + SAFE_TICKS):
            (left, right), run = ride.seat(age), ride.heading * ride.speed * SAFE_TICKS
            left, right = max(left, LEFTMOST - min(run, 0)), min(right, RIGHTMOST - max(run, 0))
            if left <= right:
                yield left, right


def safe_spans(lane: Lane, age: int) -> list[Span]:
    """The safe stretches of a lane. The path of a bulldozer, which only pushes, is left out too."""
    lane = lane.outline
    spans = [*_clear_of(lane.water + lane.trees), *_seats(lane.rides, age)]
    traffic = (*lane.vehicles, *lane.bulldozers)
    return _without(spans, (span for mover in traffic for span in _sweeps(mover, age)))
