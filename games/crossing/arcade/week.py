"""The school's calendar: what each day is like."""

from typing import NamedTuple

from games.core.clock import seconds
from games.crossing.arcade.pieces import PUPIL_SPEEDS, VEHICLE_SPECS, PupilKind, VehicleKind
from games.crossing.pieces import Sky

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
WARNING_TICKS, FOG_WARNING_TICKS = seconds(1.25), seconds(0.75)
RAIN_PACE_PERCENT = 88
LEAST_CAR_GAP_TICKS = 16
LEAST_PATIENCE_TICKS = seconds(1)


class Day(NamedTuple):
    sky: Sky
    new: VehicleKind | PupilKind | Sky | None
    """The one vehicle, kid or weather that the player first meets on this day."""
    kids: int
    """How many kids must cross, with a pair counted as one."""
    car_gap_ticks: int
    """The average time from one vehicle to the next, where there is room for it."""
    bell_seconds: int
    patience_ticks: int = seconds(5)
    """How long an impatient kid stands before it frets."""

    @property
    def warning_ticks(self) -> int:
        """How long a vehicle is announced before it enters, at the least."""
        return FOG_WARNING_TICKS if self.sky == "fog" else WARNING_TICKS

    def speed_of(self, kind: PupilKind) -> int:
        return PUPIL_SPEEDS[kind] * (RAIN_PACE_PERCENT if self.sky == "rain" else 100) // 100


DAYS = (
    Day("clear", "scooter", 12, 76, 45),
    Day("dawn", "runner", 12, 70, 45),
    Day("rain", "rain", 12, 66, 50),
    Day("clear", "bus", 13, 62, 50),
    Day("dusk", "impatient", 13, 58, 55),
    Day("dawn", "pair", 13, 55, 55),
    Day("fog", "fog", 13, 53, 55),
    Day("clear", "ambulance", 13, 51, 55),
    Day("rain", "dawdler", 13, 49, 60),
    Day("dusk", "changer", 13, 47, 60),
)


def day_of(level: int) -> Day:
    """The day of a level. After DAYS, the last week's skies repeat and each day is busier."""
    if level <= len(DAYS):
        return DAYS[level - 1]
    extra, last = level - len(DAYS), DAYS[-1]
    return Day(
        DAYS[(level - 1) % len(WEEKDAYS) - len(WEEKDAYS)].sky,
        None,
        last.kids + extra // 2,
        max(last.car_gap_ticks - 2 * extra, LEAST_CAR_GAP_TICKS),
        last.bell_seconds,
        max(last.patience_ticks - extra * seconds(0.25), LEAST_PATIENCE_TICKS),
    )


def vehicles_of(level: int) -> list[VehicleKind]:
    """The kinds that traffic is drawn from: the newest first, and cars three times over."""
    met = [kind for day in DAYS[:level] for kind in VEHICLE_SPECS if kind == day.new]
    return [*reversed(met), "car", "car", "car"]


def pupils_of(level: int) -> list[PupilKind]:
    """The kinds that the queue is drawn from: the newest first, and plain kids three times over."""
    met = [kind for day in DAYS[:level] for kind in PUPIL_SPEEDS if kind == day.new]
    return [*reversed(met), "plain", "plain", "plain"]
