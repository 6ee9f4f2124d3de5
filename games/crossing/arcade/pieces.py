"""The vehicles and the kids of the school week, in Classic's units."""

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
    PX,
    RIGHT_KERB_X,
    STEP_DEPTH,
    WALK_Y,
    Car,
    Kid,
)

VehicleKind = Literal["car", "scooter", "bus", "ambulance", "changer"]
PupilKind = Literal["plain", "runner", "dawdler", "pair", "impatient"]

LINE_XS = tuple(RIGHT_KERB_X - line * LANE_WIDTH for line in range(LANES))
"""Where no vehicle reaches, in the order that kids come to them: the kerb and the lane lines."""
LINE_SLACK = 10 * PX
"""A kid who is no further than this beyond a line is still on it."""
ROWS = 4
"""So many can cross side by side."""
CROSSING_EDGE_Y = WALK_Y - STEP_DEPTH
SWERVE_FROM_Y, SWERVE_TO_Y = 20 * PX, 280 * PX
"""A changer moves over while its nose is between these."""


class Build(NamedTuple):
    width: int
    length: int
    speed: int


BUILDS: dict[VehicleKind, Build] = {
    "car": Build(CAR_WIDTH, CAR_LENGTH, 5 * PX),
    "scooter": Build(60 * PX, 110 * PX, 7 * PX),
    "bus": Build(CAR_WIDTH, 330 * PX, 4 * PX),
    "ambulance": Build(CAR_WIDTH, 230 * PX, 10 * PX),
    "changer": Build(CAR_WIDTH, CAR_LENGTH, 5 * PX),
}
PUPIL_SPEEDS: dict[PupilKind, int] = {
    "plain": 40,
    "runner": 56,
    "dawdler": 28,
    "pair": 36,
    "impatient": 40,
}
PAIR_WIDTH, PAIR_RADIUS = 72 * PX, 12 * PX


def nearest_line(x: int) -> int:
    return LINE_XS[clamp((RIGHT_KERB_X + LANE_WIDTH // 2 - x) // LANE_WIDTH, 0, LANES - 1)]


@dataclass(slots=True, kw_only=True)
class Vehicle(Car):
    kind: VehicleKind
    from_x: int
    """The middle of the lane that it enters by."""
    to_x: int
    """The middle of the lane in which it passes the crossing. Only a changer's is another."""

    @property
    def signal(self) -> int:
        """-1 for the screen's left or 1 for its right, from its horn until it has moved over."""
        return (self.to_x > self.x) - (self.to_x < self.x)

    @property
    def ticks_to_crossing(self) -> int:
        """Until the first tick on which it can hit somebody."""
        return (CROSSING_EDGE_Y - self.nose_y) // self.speed + 1

    @property
    def ticks_to_pass(self) -> int:
        """Until the last such tick."""
        return (WALK_Y + STEP_DEPTH + self.length - self.nose_y - 1) // self.speed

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
    """Which of the ROWS it crosses in, once it has left the queue. All are equally dangerous."""
    company: int = 0
    """The most others that have been on the road with it."""
    is_whistled: bool = False
    """The whistle stopped it, so Joe's next Go sends it from any distance."""
    waited_ticks: int = 0
    """How long it has been losing patience."""
    bolts_at: int | None = None
    """Set while it warns that it will set off unbidden on that tick."""
    defies_x: int | None = None
    """The line that it bolted from, where the sign no longer holds it."""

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
