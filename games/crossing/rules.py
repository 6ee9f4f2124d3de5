"""Classic Crossing Guard Joe: see nine queues of kids across four lanes that stop for nothing."""

from dataclasses import dataclass

from games.core.clock import seconds
from games.core.controls import SIDEWAYS, Controls, Scheme, Way
from games.core.rng import Rng
from games.core.rules import Rules
from games.crossing.base_rules import BETWEEN_LEVELS_TICKS, LOOK_COUNT, BaseCrossing
from games.crossing.digest import car_values, joe_values, kid_values
from games.crossing.events import EventKind
from games.crossing.pieces import (
    FIELD,
    IN_QUEUE,
    KID_WIDTH,
    LANE_XS,
    LEFT_KERB_X,
    QUEUE_HEAD_X,
    REACH,
    Car,
    Kid,
)
from games.crossing.units import UNITS_PER_CM

SCHEME = Scheme(holds=SIDEWAYS, taps=(Way.UP, Way.DOWN))

HP = 10
LAST_LEVEL = 9
KID_POINTS = 100

KID_SPEED = 2 * UNITS_PER_CM
JOE_SPEED = 4 * UNITS_PER_CM
CAR_SPEED = 5 * UNITS_PER_CM

WARNING_TICKS = seconds(1)
"""How long a car is known before it enters."""
CarGaps = tuple[tuple[int, int], ...]
CAR_GAP_TICKS: CarGaps = (
    (66, 82), (61, 75), (57, 69), (53, 63), (50, 58), (47, 55), (45, 51), (43, 47), (41, 43),
)  # fmt: skip
"""The least and most ticks between two cars, on each level. At 40 their bumpers would touch."""


@dataclass(kw_only=True)
class ClassicCrossing(BaseCrossing[Kid, Car]):
    """Kids cross in single file and never overtake. Each of Joe's orders goes to one kid."""

    car_gaps: CarGaps = CAR_GAP_TICKS

    @property
    def target(self) -> Kid | None:
        """The nearest kid in reach, who gets Joe's orders. Of the queue, only its head counts."""
        nearest, least = None, REACH + 1
        for kid in self.kids:
            distance = abs(kid.x - self.joe.x)
            if distance < least:
                nearest, least = kid, distance
            if kid.state in IN_QUEUE:
                break
        return nearest

    def line_up(self, head_x: int) -> None:
        """Make this level's queue, with its first kid at `head_x`."""
        xs = [head_x + place * KID_WIDTH for place in range(self.level + 2)]
        self.kids = [
            Kid(x, KID_SPEED, self.rng.below(LOOK_COUNT), changed_at=self.tick) for x in xs
        ]

    def digest_values(self) -> tuple[object, ...]:
        return (
            *self.common_values(),
            joe_values(self.joe),
            [kid_values(kid) for kid in self.kids],
            [kid_values(kid) for kid in self.leavers],
            [car_values(car) for car in self.cars],
            self.car_due_at,
            self.order_lapses_at,
            self.level_due_at,
        )

    def advance(self, controls: Controls) -> None:
        self._move_joe(controls.held, JOE_SPEED)
        self._take_order(controls.tapped)
        self._pass_on_order()
        self._move_leavers()
        self._move_kids()
        self._drive_cars()
        self._admit_car()
        self._check_progress()

    def _pass_on_order(self) -> None:
        if self.tick > self.order_lapses_at or (kid := self.target) is None:
            return
        if self.joe.order == "go" and kid.state != "walking":
            self._send(kid, EventKind.SENT)
        elif self.joe.order == "stop" and kid.state == "walking":
            self._stop(kid, EventKind.HALT)
        else:
            return
        self.order_lapses_at = 0

    def _move_kids(self) -> None:
        free_x = FIELD.x
        for kid in self.kids:
            if kid.state == "walking":
                if self.joe.blocks(kid):
                    self._stop(kid, EventKind.HALT)
                elif not kid.step_towards(free_x):
                    self._stop(kid, EventKind.BUMP)
            elif kid.state != "stopped":
                kid.shuffle_up(max(free_x, QUEUE_HEAD_X), self.tick)
            free_x = kid.x + KID_WIDTH
        if self.kids and self.kids[0].x <= LEFT_KERB_X:
            self._finish_crossing(self.kids[0], KID_POINTS)

    def _admit_car(self) -> None:
        if self.tick >= self.car_due_at:
            self.car_due_at = self.tick + self.rng.between(*self.car_gaps[self.level - 1])
            nose_y = FIELD.y - WARNING_TICKS * CAR_SPEED
            car = Car(self.rng.choice(LANE_XS), nose_y, CAR_SPEED, self.rng.below(LOOK_COUNT))
            self.cars.append(car)
            self.report(EventKind.HORN, car.x, FIELD.y, car.look)

    def _clear_level(self) -> None:
        if self.level == LAST_LEVEL:
            self.outcome = "won"
        else:
            self.level_due_at = self.tick + BETWEEN_LEVELS_TICKS

    def _prepare_level(self) -> None:
        self.line_up(FIELD.right + KID_WIDTH // 2)


def new_game(seed: int, level: int = 1) -> ClassicCrossing:
    world = ClassicCrossing(rng=Rng(seed), lives=HP, level=level)
    world.line_up(QUEUE_HEAD_X)
    return world


RULES = Rules(
    "crossing", "classic", new_game, SCHEME, new_world_at=new_game, last_level=LAST_LEVEL, version=2
)
