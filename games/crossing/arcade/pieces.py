"""The vehicles and kids of Arcade, which come in several kinds."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.core.box import clamp
from games.crossing.pieces import (
    CAR_LENGTH,
    CAR_WIDTH,
    KID_RADIUS,
    KID_WIDTH,
    LANE_WIDTH,
    LANES,
    RIGHT_KERB_X,
    Car,
    Kid,
)
from games.crossing.units import UNITS_PER_CM

VehicleKind = Literal["car", "scooter", "bus", "ambulance", "changer"]
PupilKind = Literal["plain", "runner", "dawdler", "pair", "impatient"]

LINE_XS = tuple(RIGHT_KERB_X - line * LANE_WIDTH for line in range(LANES))
"""The safe lines, which no vehicle reaches: the right kerb, then each line between two lanes."""
LINE_SLACK = 10 * UNITS_PER_CM
"""A kid who is no further than this beyond a line is still on it."""
ROWS = 4
"""This many kids can cross side by side."""
SWERVE_FROM_Y, SWERVE_TO_Y = 20 * UNITS_PER_CM, 280 * UNITS_PER_CM
"""A lane changer moves over while its nose is between these heights."""


class VehicleSpec(NamedTuple):
    width: int
    length: int
    speed: int


VEHICLE_SPECS: dict[VehicleKind, VehicleSpec] = {
    "car": VehicleSpec(CAR_WIDTH, CAR_LENGTH, 5 * UNITS_PER_CM),
    "scooter": VehicleSpec(60 * UNITS_PER_CM, 110 * UNITS_PER_CM, 7 * UNITS_PER_CM),
    "bus": VehicleSpec(CAR_WIDTH, 330 * UNITS_PER_CM, 4 * UNITS_PER_CM),
    "ambulance": VehicleSpec(CAR_WIDTH, 230 * UNITS_PER_CM, 10 * UNITS_PER_CM),
    "changer": VehicleSpec(CAR_WIDTH, CAR_LENGTH, 5 * UNITS_PER_CM),
}
PUPIL_SPEEDS: dict[PupilKind, int] = {
    "plain": 40,
    "runner": 56,
    "dawdler": 28,
    "pair": 36,
    "impatient": 40,
}
PAIR_WIDTH, PAIR_RADIUS = 72 * UNITS_PER_CM, 12 * UNITS_PER_CM


def nearest_line(x: int) -> int:
    return LINE_XS[clamp((RIGHT_KERB_X + LANE_WIDTH // 2 - x) // LANE_WIDTH, 0, LANES - 1)]


@dataclass(slots=True, kw_only=True)
class Vehicle(Car):
    kind: VehicleKind
    from_x: int
    """The middle of the lane that the vehicle enters by."""
    to_x: int
    """The middle of the lane in which it passes the crossing. Only a changer's two lanes differ."""

    @property
    def signal(self) -> int:
        """The way that a changer indicates until it has moved over: -1 left, 1 right, else 0."""
        return (self.to_x > self.x) - (self.to_x < self.x)

    @property
    def lane_x(self) -> int:
        return self.to_x

    def drive(self) -> None:
        self.nose_y += self.speed
        if self.x != self.to_x:
            whole = SWERVE_TO_Y - SWERVE_FROM_Y
            done = clamp(self.nose_y - SWERVE_FROM_Y, 0, whole)
            self.x = self.from_x + (self.to_x - self.from_x) * done // whole


@dataclass(slots=True, kw_only=True)
class Pupil(Kid):
    """One kid, or a pair who hold hands, one behind the other, and do everything together."""

    kind: PupilKind
    row: int | None = None
    """Which of the ROWS the kid crosses in, once out of the queue. All are equally dangerous."""
    company: int = 0
    """The most other kids that have been on the road with this one at once."""
    is_whistled: bool = False
    """The whistle stopped this kid, so Joe's next Go sends it from any distance."""
    waited_ticks: int = 0
    """How long the kid has been losing patience."""
    bolts_at: int | None = None
    """The tick on which a fretting kid will set off without an order, or None if it is calm."""
    defies_x: int | None = None
    """The line that the kid bolted from, where the sign no longer holds it."""

    @property
    def heads(self) -> int:
        return 2 if self.kind == "pair" else 1

    @property
    def radius(self) -> int:
        return PAIR_RADIUS if self.kind == "pair" else KID_RADIUS

    @property
    def width(self) -> int:
        return PAIR_WIDTH if self.kind == "pair" else KID_WIDTH

    def calm_down(self) -> None:
        self.waited_ticks, self.bolts_at = 0, None
