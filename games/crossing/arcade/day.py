"""A school day as the rules take it."""

from typing import NamedTuple

from games.core.clock import seconds
from games.core.world import shared
from games.crossing.arcade.pieces import PUPIL_SPEEDS, PupilKind, VehicleKind
from games.crossing.pieces import Sky

WARNING_TICKS, FOG_WARNING_TICKS = seconds(1.25), seconds(0.75)
RAIN_PACE_PERCENT = 88


@shared
class Day(NamedTuple):
    name: str
    sky: Sky
    new: str | None
    """The one vehicle, kid or weather that the day introduces."""
    vehicles: tuple[VehicleKind, ...]
    """The mix that traffic is drawn from. The day begins with the first."""
    pupils: tuple[PupilKind, ...]
    """The mix that the queue is drawn from. The last leads the queue, and the first is second."""
    kids: int
    """How many kids must cross, with a pair counted as one."""
    car_gap_ticks: int
    """The average time from one vehicle to the next, where there is room for it."""
    bell_seconds: int
    patience_ticks: int
    """How long an impatient kid stands before it frets."""

    @property
    def warning_ticks(self) -> int:
        """How long a vehicle is announced before it enters, at the least."""
        return FOG_WARNING_TICKS if self.sky == "fog" else WARNING_TICKS

    def speed_of(self, kind: PupilKind) -> int:
        return PUPIL_SPEEDS[kind] * (RAIN_PACE_PERCENT if self.sky == "rain" else 100) // 100
