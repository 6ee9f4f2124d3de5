"""Works out when a kid who stands at the edge of a lane can set off and get over it."""

from collections.abc import Iterable, Sequence

from games.crossing.pieces import LANE_WIDTH, Car, Kid


def deadly_starts(car: Car, kids: Sequence[Kid]) -> range:
    """The waits, in ticks from now, after which one of the kids could walk into this vehicle."""
    reach = car.hit_distance(max(kid.radius for kid in kids))
    enters = (LANE_WIDTH // 2 - reach) // max(kid.speed for kid in kids)
    leaves = (LANE_WIDTH // 2 + reach) // min(kid.speed for kid in kids)
    return range(car.ticks_to_crossing - leaves, car.ticks_to_pass - enters)


def ticks_to_gap(lane_x: int, cars: Iterable[Car], kids: Sequence[Kid]) -> int:
    """How long the kids must wait for the vehicles that are known. At 0 they can cross now."""
    wait = 0
    spells = (deadly_starts(car, kids) for car in cars if car.lane_x == lane_x)
    for spell in sorted(spells, key=lambda spell: spell.start):
        if wait in spell:
            wait = spell.stop
    return wait
