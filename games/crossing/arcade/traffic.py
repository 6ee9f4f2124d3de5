"""Lets vehicles into the lanes so that there is always a way across.

Three things make that way. No vehicle reaches a line, so kids can wait on any of them. No lane is
busy for over MOST_BUSY_TICKS before it is empty for GAP_TICKS, in which the slowest kid gets from
line to line. And every vehicle is announced at least that long before it comes to the crossing, so
a gap that looks long enough is long enough.
"""

from dataclasses import dataclass

from games.core.clock import seconds
from games.core.rng import Rng
from games.crossing.arcade.pieces import VEHICLE_SPECS, Vehicle, VehicleKind
from games.crossing.base_rules import LOOK_COUNT
from games.crossing.pieces import CROSSING_EDGE_Y, FIELD, LANE_XS, LANES
from games.crossing.units import UNITS_PER_CM

GAP_TICKS = seconds(2)
MOST_BUSY_TICKS = seconds(3)
HEADWAY = 30 * UNITS_PER_CM
"""The least distance from one vehicle's tail to the next one's nose."""


@dataclass(slots=True)
class Lane:
    """When a lane's latest run begins and ends. A run is vehicles with no gap to cross between."""

    busy_from: int = -GAP_TICKS
    busy_until: int = -GAP_TICKS

    def book(self, first_tick: int, last_tick: int) -> bool:
        """Take a vehicle that is on the crossing for these ticks, unless the run gets too long."""
        if first_tick - self.busy_until > GAP_TICKS:
            self.busy_from = first_tick
        elif last_tick - self.busy_from >= MOST_BUSY_TICKS:
            return False
        self.busy_until = last_tick
        return True


def new_vehicle(kind: VehicleKind, lane: int, warning_ticks: int, rng: Rng) -> Vehicle:
    """Make a vehicle that will pass the crossing in `lane`. A fast one starts further away."""
    width, length, speed = VEHICLE_SPECS[kind]
    from_x = to_x = LANE_XS[lane]
    if kind == "changer":
        from_x = rng.choice([LANE_XS[near] for near in (lane - 1, lane + 1) if 0 <= near < LANES])
    nose_y = min(FIELD.y - warning_ticks * speed, CROSSING_EDGE_Y - GAP_TICKS * speed)
    look = rng.below(LOOK_COUNT)
    return Vehicle(from_x, nose_y, speed, look, width, length, kind=kind, from_x=from_x, to_x=to_x)


def would_run_into(new: Vehicle, ahead: Vehicle) -> bool:
    """Whether `new` would come too close to `ahead` before that one has left the field."""
    if {new.from_x, new.to_x}.isdisjoint((ahead.from_x, ahead.to_x)):
        return False
    tail_y = ahead.nose_y - ahead.length
    ticks_left = (FIELD.height - tail_y) // ahead.speed + 1
    return tail_y - new.nose_y - max(new.speed - ahead.speed, 0) * ticks_left < HEADWAY


def admit(new: Vehicle, cars: list[Vehicle], lane: Lane, tick: int) -> bool:
    """Add `new` to the traffic if its lane has room and time for it, and tell whether it had."""
    if any(would_run_into(new, ahead) for ahead in cars):
        return False
    if not lane.book(tick + new.ticks_to_crossing, tick + new.ticks_to_pass):
        return False
    cars.append(new)
    return True
