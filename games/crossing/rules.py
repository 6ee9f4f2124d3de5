"""Classic Crossing Guard Joe: see nine queues of kids across four lanes that stop for nothing."""

from dataclasses import dataclass

from games.core.clock import seconds
from games.core.controls import SIDEWAYS, Controls, Scheme, Way
from games.core.rng import Rng
from games.core.rules import Rules
from games.crossing.pieces import (
    FIELD,
    IN_QUEUE,
    KID_WIDTH,
    LANE_XS,
    LEFT_KERB_X,
    PX,
    QUEUE_HEAD_X,
    REACH,
    Car,
    Kid,
)
from games.crossing.road import BETWEEN_LEVELS_TICKS, LOOKS, Road

SCHEME = Scheme(holds=SIDEWAYS, taps=(Way.UP, Way.DOWN))

HP = 10
LAST_LEVEL = 9
KID_POINTS = 100

KID_SPEED = 2 * PX
JOE_SPEED = 4 * PX
CAR_SPEED = 5 * PX

WARNING_TICKS = seconds(1)
"""How long a car is known before it enters."""
CAR_GAP_TICKS = (47, 55)
"""From one arrival to the next: 235 to 275 px, the closest that never puts a fourth in sight."""


@dataclass(kw_only=True)
class Crossing(Road[Kid, Car]):
    """Kids never overtake. Its events, each at the feet of the one whom it names:

    go        Joe waves on, whether or not a kid is in reach
    stop      Joe raises the sign, likewise
    sent      a kid sets off
    halt      a kid stops, for an order or for the raised sign
    bump      a kid catches up with the one in front, and stops
    crossed   a kid reaches the left pavement; the value is its points
    carried   a kid is hit; the value is the HP left
    thrown    Joe is hit; the value is the penalty, even if the score had less to lose
    land      Joe is back on his feet
    horn      a car is WARNING_TICKS from entering (at the top of its lane); the value is its look
    clear     the level's last kid has crossed or been hit (no place); the value is that level
    level     the next queue starts to walk in (no place); the value is the new level
    """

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
        """Make this level's queue."""
        self.kids = [
            Kid(head_x + place * KID_WIDTH, KID_SPEED, self.rng.below(LOOKS), changed_at=self.tick)
            for place in range(self.level + 2)
        ]

    def advance(self, controls: Controls) -> None:
        self._move_joe(controls.held, JOE_SPEED)
        self._signal(controls.tapped)
        self._give_order()
        self._see_off_leavers()
        self._move_kids()
        self._drive_cars()
        self._admit_car()
        self._judge()

    def _give_order(self) -> None:
        if self.tick > self.order_lapses_at or (kid := self.target) is None:
            return
        if self.joe.order == "go" and kid.state != "walking":
            self._send(kid, "sent")
        elif self.joe.order == "stop" and kid.state == "walking":
            self._stop(kid, "halt")
        else:
            return
        self.order_lapses_at = 0

    def _move_kids(self) -> None:
        free_x = FIELD.x
        for kid in self.kids:
            if kid.state == "walking":
                if self.joe.bars(kid):
                    self._stop(kid, "halt")
                elif not kid.step_towards(free_x):
                    self._stop(kid, "bump")
            elif kid.state != "stopped":
                kid.shuffle_up(max(free_x, QUEUE_HEAD_X), self.tick)
            free_x = kid.x + KID_WIDTH
        if self.kids and self.kids[0].x <= LEFT_KERB_X:
            self._welcome(self.kids[0], KID_POINTS)

    def _admit_car(self) -> None:
        if self.tick >= self.car_due_at:
            self.car_due_at = self.tick + self.rng.between(*CAR_GAP_TICKS)
            nose_y = FIELD.y - WARNING_TICKS * CAR_SPEED
            car = Car(self.rng.choice(LANE_XS), nose_y, CAR_SPEED, self.rng.below(LOOKS))
            self.cars.append(car)
            self.report("horn", car.x, FIELD.y, car.look)

    def _clear_level(self) -> None:
        if self.level == LAST_LEVEL:
            self.outcome = "won"
        else:
            self.level_due_at = self.tick + BETWEEN_LEVELS_TICKS

    def _prepare_level(self) -> None:
        self.line_up(FIELD.right + KID_WIDTH // 2)


def new_game(seed: int) -> Crossing:
    world = Crossing(rng=Rng(seed), lives=HP)
    world.line_up(QUEUE_HEAD_X)
    return world


RULES = Rules("crossing", "classic", new_game, SCHEME)
