"""Finds what is wrong with a level's lanes. A lane is judged alone or with its neighbour."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise

from games.core.clock import seconds
from games.core.workshop.drafts import Cell, Fault
from games.leap.arcade.lanes import BANK, COLUMN_XS, LANES, RIVER, ROAD, TREE, LanePlan, Thing
from games.leap.barriers import open_places
from games.leap.pieces import TILE_REACH, Bulldozer, reach
from games.leap.units import UNITS_PER_LEVEL_PIXEL

FAIR_GAP_TICKS = seconds(0.35)
"""A gap in the traffic that passes sooner than this is too short for most players."""


def cells_under(lane: LanePlan, things: Iterable[Thing]) -> tuple[Cell, ...]:
    columns = sorted({column for thing in things for column in thing.columns})
    return tuple(Cell(column, LANES.index(lane.number)) for column in columns)


def _all_along(lane: LanePlan) -> tuple[Cell, ...]:
    return tuple(Cell(column, LANES.index(lane.number)) for column in range(len(COLUMN_XS)))


def lane_faults(lanes: Sequence[LanePlan]) -> Iterator[Fault]:
    has_bulldozer = any(one.kind.mover is Bulldozer for lane in lanes for one in lane.things)
    for above, lane in pairwise(lanes):
        movers = lane.movers
        if lane.number in RIVER and not movers:
            yield Fault("nothing floats in this row: add a log", _all_along(lane))
        if _is_hedged(lane, may_be_pushed=has_bulldozer and lane.number == BANK):
            yield Fault("the trees leave the frog no gap", _all_along(lane))
        if lane.number in RIVER and _never_meet(movers, above.movers):
            yield Fault("never meets the row above: change its speed", _all_along(lane))
        if lane.number in ROAD and _is_jammed(movers):
            yield Fault("the traffic leaves hardly any gap", _all_along(lane), is_fatal=False)
        pairs = combinations(movers, 2)
        if piled := [one for a, b in pairs if a.kind.lap and a.overlaps(b) for one in (a, b)]:
            yield Fault("these start on top of one another", cells_under(lane, piled), False)
        elif lane.number in RIVER and len({mover.kind.width for mover in movers}) > 1:
            yield Fault(
                "rides of unlike length will run together", cells_under(lane, movers), False
            )


def _is_hedged(lane: LanePlan, may_be_pushed: bool) -> bool:
    trees = tuple(tree.x * UNITS_PER_LEVEL_PIXEL for tree in lane.all_of(TREE))
    return bool(trees) and not open_places(trees, trees, may_be_pushed)


def _never_meet(rides: Sequence[Thing], others: Sequence[Thing]) -> bool:
    """Rides of one length and velocity keep their distances for ever, which may be too great."""
    if (
        not (rides and others)
        or len({(one.kind.lap, one.velocity) for one in (*rides, *others)}) > 1
    ):
        return False
    kind, speed = rides[0].kind, abs(rides[0].velocity)
    assert kind.lap
    nearest = min(
        way * (ride.x - other.x) % kind.lap for ride in rides for other in others for way in (1, -1)
    )
    return nearest * UNITS_PER_LEVEL_PIXEL > 2 * reach(kind.width * UNITS_PER_LEVEL_PIXEL) + speed


def _is_jammed(traffic: Sequence[Thing]) -> bool:
    """Bikes are left out, since they turn back, and so the gaps between them come and go."""
    convoy = [thing for thing in traffic if thing.kind.lap]
    if not convoy or not (lap := convoy[0].kind.lap):
        return False
    xs = sorted(thing.x % lap for thing in convoy)
    widest = max(right - left for left, right in pairwise([*xs, xs[0] + lap]))
    room = widest * UNITS_PER_LEVEL_PIXEL - 2 * TILE_REACH
    return room < FAIR_GAP_TICKS * abs(convoy[0].velocity)
