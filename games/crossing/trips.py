"""Where vehicles are drawn on a street that is longer than the rules' field.

The rules announce a vehicle a short way above their field, and forget it just below. On a long
street both places are in sight. So a vehicle comes in fast from beyond the top of the picture and
slows for the school, to enter the field at the rules' own place, time and speed. After the field
it drives on until it is out of sight. Lengths are in units.
"""

from dataclasses import dataclass, field
from typing import Any

from games.crossing.base_rules import BaseCrossing
from games.crossing.pieces import FIELD, LANE_WIDTH, Kid
from games.crossing.units import to_units

FORGOTTEN_Y = FIELD.bottom + to_units(140)
"""A vehicle whose tail is here has left the longest street, and so has its exhaust."""
BUMPER_GAP = to_units(6)
SEAT_REACH = to_units(6)
"""A kid who is hit is at most this far outside the vehicle."""


@dataclass(slots=True)
class Trip:
    """One vehicle's way down the whole street."""

    car: Any
    lead: int = 0
    """How far above the field it was announced, or 0 if that was before the view began."""
    beyond: int = 0
    """How far it has driven since the rules forgot it."""
    riders: list[tuple[Kid, int]] = field(default_factory=list)
    """Each kid whom it has hit, and how far behind its nose."""

    def nose_y(self, unseen: int = 0) -> int:
        """Where the nose is drawn, if the street is in sight up to `unseen` above the field."""
        y: int = self.car.nose_y + self.beyond
        if y < 0 < self.lead < unseen:
            return y - (unseen - self.lead) * y * y // self.lead**2
        return y

    @property
    def tail_y(self) -> int:
        length: int = self.car.length
        return self.nose_y() - length


class Trips:
    """Follows a world's traffic. Ask for it on every tick, so that it sees each vehicle go."""

    def __init__(self, world: BaseCrossing[Any, Any]) -> None:
        self._world = world
        self._tick = world.tick
        self._trips = [Trip(car) for car in world.cars]
        self._gone: list[Trip] = []

    def now(self) -> list[Trip]:
        """Every vehicle on the street, oldest first."""
        world = self._world
        known = {id(trip.car): trip for trip in self._trips}
        self._trips = [
            known.pop(id(car)) if id(car) in known else Trip(car, FIELD.y - car.nose_y)
            for car in world.cars
        ]
        if self._tick != world.tick:
            self._drive_on(world.tick - self._tick)
            self._tick = world.tick
        self._gone += (trip for trip in known.values() if trip.tail_y >= FIELD.bottom)
        trips = self._gone + self._trips
        for kid in world.leavers:
            if kid.state == "carried":
                _seat(kid, trips)
        return trips

    def _drive_on(self, ticks: int) -> None:
        """Move the vehicles that the rules forgot. A slow one hurries ahead of a faster one."""
        behind = list(self._trips)
        for trip in reversed(self._gone):
            trip.beyond += trip.car.speed * ticks
            for other in behind:
                if abs(other.car.x - trip.car.x) < LANE_WIDTH // 2:
                    trip.beyond += max(other.nose_y() + BUMPER_GAP - trip.tail_y, 0)
            behind.append(trip)
        self._gone = [trip for trip in self._gone if trip.tail_y < FORGOTTEN_Y]


def _seat(kid: Kid, trips: list[Trip]) -> None:
    if not any(rider is kid for trip in trips for rider, _ in trip.riders):
        for trip in trips:
            if trip.car.box.grown(SEAT_REACH).contains(kid.x, kid.y):
                trip.riders.append((kid, trip.car.nose_y - kid.y))
                return
