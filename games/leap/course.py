"""A level as it is played: its things, sorted into the lanes that a frog can be in."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

from games.core.box import clamp
from games.core.world import shared
from games.leap.convoys import Convoy, convoys_of, outline_of, picked
from games.leap.pieces import (
    HOME_Y,
    LEFTMOST,
    RIGHTMOST,
    START_Y,
    TILE,
    TILE_REACH,
    WIDTH,
    Bulldozer,
    Cause,
    Hole,
    Mover,
    Ride,
    Tile,
    Vehicle,
    is_on_screen,
    reach,
)

CROWD = 24
"""A lane with more movers than this looks up the ones near the frog. Only Classic has any."""


def any_touch(sorted_tile_xs: tuple[int, ...], x: int) -> bool:
    first = bisect_right(sorted_tile_xs, x - TILE_REACH)
    return first < len(sorted_tile_xs) and sorted_tile_xs[first] < x + TILE_REACH


class Lane(NamedTuple):
    """All that can touch a frog in one row. It answers: may I enter, am I carried, do I die?"""

    water: tuple[int, ...]
    trees: tuple[int, ...]
    vehicles: tuple[Vehicle, ...]
    bulldozers: tuple[Bulldozer, ...]
    rides: tuple[Ride, ...]

    def is_solid(self, x: int, age: int) -> bool:
        return any_touch(self.trees, x) or any(dozer.touches(x, age) for dozer in self.bulldozers)

    def ride_under(self, x: int, age: int) -> Ride | None:
        """The ride that is afloat under a frog at `x`, or the nearest if there are several."""
        under = [ride for ride in self.rides if ride.touches(x, age) and ride.is_afloat(age)]
        if len(under) > 1:
            under.sort(key=lambda ride: abs(ride.x_at(age) - x))
        return under[0] if under else None

    def push(self, x: int, age: int) -> int:
        """How far bulldozers shove a frog in a tick. Two that meet head on hold it still."""
        shoves = [dozer.heading * dozer.speed for dozer in self.bulldozers if dozer.pushes(x, age)]
        return max(0, *shoves) + min(0, *shoves) if shoves else 0

    def drift(self, x: int, age: int) -> int:
        """Where a frog that sat at `x` a tick ago has been pushed or carried to."""
        if self.bulldozers and (push := self.push(x, age)):
            return x if any_touch(self.trees, x + push) else x + push
        if self.rides and (ride := self.ride_under(x, age - 1)):
            carried = clamp(x + ride.heading * ride.speed, LEFTMOST, RIGHTMOST)
            return x if self.is_solid(carried, age) else carried
        return x

    def danger(self, x: int, age: int) -> Cause | None:
        """What kills a frog at `x`, if anything does."""
        if not LEFTMOST <= x <= RIGHTMOST:
            return Cause.BULLDOZER  # Nothing else takes a frog there.
        for vehicle in self.vehicles:
            if vehicle.touches(x, age):
                return vehicle.cause
        if not any_touch(self.water, x):
            return None
        if under := self.ride_under(x, age):
            return under.harm(x, age)
        if any(ride.touches(x, age) for ride in self.rides):
            return Cause.DIVE
        was_stranded = x in (LEFTMOST, RIGHTMOST) and self.ride_under(x, age - 1)
        return Cause.EDGE if was_stranded else Cause.WATER

    @property
    def outline(self) -> "Lane":
        """A lane whose movers cover the same ground, and may be fewer."""
        return self


class CrowdedLane(Lane):
    """A lane that gives the same answers by asking only the movers nearest to the frog."""

    @cached_property
    def _movers(self) -> tuple[Mover, ...]:
        return *self.vehicles, *self.bulldozers, *self.rides

    @cached_property
    def _convoys(self) -> list[Convoy]:
        return convoys_of(self._movers)

    @cached_property
    def outline(self) -> Lane:
        return _lane_of(self.water, self.trees, outline_of(self._movers, self._convoys))

    def _near(self, x: int, *ages: int) -> Lane:
        if min(ages) < 0:
            return Lane(*self)
        numbers = (each for one in self._convoys for age in ages for each in one.around(x, age))
        return _lane_of(self.water, self.trees, picked(self._movers, numbers))

    def is_solid(self, x: int, age: int) -> bool:
        return self._near(x, age).is_solid(x, age)

    def ride_under(self, x: int, age: int) -> Ride | None:
        return self._near(x, age).ride_under(x, age)

    def push(self, x: int, age: int) -> int:
        return self._near(x, age).push(x, age)

    def danger(self, x: int, age: int) -> Cause | None:
        near = self._near(x, age, age - 1)
        if any(vehicle.touches(x, age) for vehicle in near.vehicles):
            return super().danger(x, age)  # The blame goes to the first to be listed, however far.
        return near.danger(x, age)


def _lane_of(water: tuple[int, ...], trees: tuple[int, ...], movers: Sequence[Mover]) -> Lane:
    return Lane(
        water,
        trees,
        vehicles=tuple(mover for mover in movers if isinstance(mover, Vehicle)),
        bulldozers=tuple(mover for mover in movers if isinstance(mover, Bulldozer)),
        rides=tuple(mover for mover in movers if isinstance(mover, Ride)),
    )


def _lane_at(y: int, rows: dict[int, list[Tile]], movers: Iterable[Mover]) -> Lane:
    """The lane at `y`. A thing that is off the grid lies in both of the lanes that it reaches."""
    ground = sorted(tile for row_y in rows if abs(row_y - y) < TILE_REACH for tile in rows[row_y])
    traffic = [mover for mover in movers if abs(mover.y - y) < reach(mover.height)]
    water = tuple(tile.x for tile in ground if tile.name == "water")
    lane = _lane_of(water, tuple(tile.x for tile in ground if tile.name == "tree"), traffic)
    return CrowdedLane(*lane) if len(traffic) > CROWD else lane


def _holes_between(tree_xs: Iterable[int]) -> tuple[Hole, ...]:
    """The gaps that a frog fits into. The screen's sides close the row, as two more trees would."""
    first, last = -TILE // 2, WIDTH + TILE // 2
    trees = [x for x in tree_xs if first < x < last]
    if not trees:
        return ()
    return tuple(
        Hole(left + TILE // 2, right - TILE // 2)
        for left, right in pairwise([first, *trees, last])
        if max(left + TILE_REACH, LEFTMOST) <= min(right - TILE_REACH, RIGHTMOST)
    )


@shared
@dataclass(frozen=True)
class Course:
    """The ground, movers and holes of one level. Make one with `Course.of`."""

    tiles: tuple[Tile, ...]
    movers: tuple[Mover, ...]
    holes: tuple[Hole, ...]
    lanes: dict[int, Lane] = field(repr=False, compare=False)
    """The lanes by their y. They follow from the other fields, so equality leaves them out."""

    @classmethod
    def of(cls, tiles: Iterable[Tile], movers: Iterable[Mover]) -> Self:
        tiles, movers = tuple(tiles), tuple(movers)
        rows: dict[int, list[Tile]] = {}
        for tile in tiles:
            rows.setdefault(tile.y, []).append(tile)
        lanes = {y: _lane_at(y, rows, movers) for y in range(HOME_Y, START_Y + 1, TILE)}
        return cls(tiles, movers, _holes_between(lanes[HOME_Y].trees), lanes)

    def hole_at(self, x: int, y: int) -> Hole | None:
        if y != HOME_Y:
            return None
        return next((hole for hole in self.holes if hole.left <= x <= hole.right), None)

    def admits(self, x: int, y: int, age: int) -> bool:
        """Whether a frog may hop there."""
        return is_on_screen(x, y) and not self.lanes[y].is_solid(x, age)
