"""The school's calendar: what each day is like."""

from typing import Literal, NamedTuple

from games.crossing.arcade.pieces import BUILDS, PUPIL_SPEEDS, PupilKind, VehicleKind
from games.engine.clock import seconds

Sky = Literal["clear", "dawn", "rain", "fog", "dusk"]

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
WARNING_TICKS, FOG_WARNING_TICKS = seconds(1.25), seconds(0.75)
RAIN_PACE_PERCENT = 88
LEAST_CAR_GAP_TICKS = 16
LEAST_PATIENCE_TICKS = seconds(1)


class Day(NamedTuple):
    sky: Sky
    new: VehicleKind | PupilKind | Sky | None
    """The one thing that is met for the first time."""
    kids: int
    """A pair counts as one."""
    car_gap_ticks: int
    """From one vehicle to the next, on average, where there is room for it."""
    bell_seconds: int
    patience_ticks: int = seconds(6)
    """How long an impatient kid stands before it frets."""

    @property
    def warning_ticks(self) -> int:
        """How long a vehicle is announced before it enters, at the least."""
        return FOG_WARNING_TICKS if self.sky == "fog" else WARNING_TICKS

    def speed_of(self, kind: PupilKind) -> int:
        return PUPIL_SPEEDS[kind] * (RAIN_PACE_PERCENT if self.sky == "rain" else 100) // 100


DAYS = (
    Day("clear", "scooter", 10, 84, 60),
    Day("dawn", "runner", 11, 76, 60),
    Day("rain", "rain", 12, 70, 60),
    Day("clear", "bus", 12, 64, 60),
    Day("dusk", "impatient", 13, 59, 60),
    Day("dawn", "pair", 13, 55, 60),
    Day("fog", "fog", 14, 51, 60),
    Day("clear", "ambulance", 14, 48, 60),
    Day("rain", "dawdler", 14, 45, 65),
    Day("dusk", "changer", 15, 42, 65),
)


def day_of(level: int) -> Day:
    """After the table, its last week's skies come round again, and each day is busier."""
    if level <= len(DAYS):
        return DAYS[level - 1]
    extra, last = level - len(DAYS), DAYS[-1]
    return Day(
        DAYS[(level - 1) % len(WEEKDAYS) - len(WEEKDAYS)].sky,
        None,
        last.kids + extra,
        max(last.car_gap_ticks - 2 * extra, LEAST_CAR_GAP_TICKS),
        last.bell_seconds,
        max(last.patience_ticks - extra * seconds(0.25), LEAST_PATIENCE_TICKS),
    )


def vehicles_of(level: int) -> list[VehicleKind]:
    """What the traffic is drawn from: the newest kind first, and cars three times over."""
    met = [kind for day in DAYS[:level] for kind in BUILDS if kind == day.new]
    return [*reversed(met), "car", "car", "car"]


def pupils_of(level: int) -> list[PupilKind]:
    """What the queue is drawn from: the newest kind first, and plain kids three times over."""
    met = [kind for day in DAYS[:level] for kind in PUPIL_SPEEDS if kind == day.new]
    return [*reversed(met), "plain", "plain", "plain"]
