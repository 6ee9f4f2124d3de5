"""Crossing Guard Joe's compact observation, which docs/gym.md describes."""

from games.core.clock import seconds
from games.core.features import slots
from games.crossing.arcade.rules import RECHARGE_TICKS, ArcadeCrossing
from games.crossing.pieces import FIELD, LANE_XS, Car
from games.crossing.rules import ClassicCrossing

KIDS, CARS_A_LANE = 8, 2
LONG_TICKS = seconds(4)
"""A wait of this long for a car is given as 1."""
BELL_TICKS = seconds(120)


def features(world: ClassicCrossing | ArcadeCrossing) -> list[float]:
    joe = world.joe
    values = [joe.x / FIELD.width, joe.is_sign_up, joe.throw is not None]
    if isinstance(world, ArcadeCrossing):
        values += [world.recharge_ticks / RECHARGE_TICKS, world.bell_ticks / BELL_TICKS]
    else:
        values += [0, 0]
    coming: list[Car] = [car for car in world.cars if car.ticks_to_pass >= 0]
    coming.sort(key=lambda car: car.ticks_to_crossing)
    for x in LANE_XS:
        waits = [
            (max(car.ticks_to_crossing, 0) / LONG_TICKS, car.ticks_to_pass / LONG_TICKS)
            for car in coming
            if car.lane_x == x
        ]
        values += slots(waits, CARS_A_LANE, 2)
    kids = [
        (
            *((kid.x - joe.x) / FIELD.width, kid.x / FIELD.width),
            *(kid.state == "walking", kid.state == "stopped"),
            getattr(kid, "bolts_at", None) is not None,
        )
        for kid in world.kids
    ]
    return values + slots(sorted(kids, key=lambda kid: abs(kid[0])), KIDS, 5)
