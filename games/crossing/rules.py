"""Classic Crossing Guard Joe: see nine queues of kids across four lanes that stop for nothing."""

from dataclasses import dataclass, field

from games.crossing.pieces import (
    FIELD,
    IN_QUEUE,
    JOE_RADIUS,
    KID_RADIUS,
    KID_WIDTH,
    LANE_XS,
    LEFT_KERB_X,
    PX,
    QUEUE_HEAD_X,
    REACH,
    WALK_Y,
    Car,
    Joe,
    Kid,
    Order,
)
from games.engine.clock import seconds
from games.engine.controls import SIDEWAYS, Controls, Scheme, Way
from games.engine.rng import Rng
from games.engine.world import World

SCHEME = Scheme(holds=SIDEWAYS, taps=(Way.UP, Way.DOWN))
ORDERS: dict[Way | None, Order] = {Way.UP: "stop", Way.DOWN: "go"}

HP = 10
LAST_LEVEL = 9
KID_POINTS = 100
PENALTIES = (8, 6, 4, 2)
"""For a hit on Joe, in equal bands from the car's centre to its edge."""

KID_SPEED = 2 * PX
JOE_SPEED = 4 * PX
CAR_SPEED = 5 * PX

WARNING_TICKS = seconds(1)
"""How long a car is known before it enters."""
CAR_GAP_TICKS = (47, 55)
"""From one arrival to the next: 235 to 275 px, the closest that never puts a fourth in sight."""
EARLY_ORDER_TICKS = seconds(0.2)
BETWEEN_LEVELS_TICKS = seconds(2)
LOOKS = 2**16


@dataclass(kw_only=True)
class Crossing(World):
    """`lives` is HP. Its events, each at the feet of the one whom it names:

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

    joe: Joe = field(default_factory=Joe)
    kids: list[Kid] = field(default_factory=list)
    """Those who have yet to cross, from left to right."""
    leavers: list[Kid] = field(default_factory=list)
    """The crossed and the carried, until they are out of sight."""
    cars: list[Car] = field(default_factory=list)
    """Oldest first, with those that have not yet entered."""
    car_due_at: int = 0
    order_lapses_at: int = 0
    """Joe's last order waits until then for a kid who can obey it."""
    level_due_at: int | None = None
    """Set from the end of one level until the next begins."""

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
        self._move_joe(controls.held)
        self._give_order(controls.tapped)
        self._see_off_leavers()
        self._move_kids()
        self._drive_cars()
        self._admit_car()
        self._judge()

    def _move_joe(self, held: Way | None) -> None:
        joe = self.joe
        joe.walk(held, JOE_SPEED)
        if joe.throw:
            joe.fly(joe.throw, self.tick)
            if not joe.throw:
                self.report("land", joe.x, WALK_Y)

    def _give_order(self, tapped: Way | None) -> None:
        if order := ORDERS.get(tapped):
            self.joe.signal(order, self.tick)
            self.order_lapses_at = self.tick + EARLY_ORDER_TICKS
            self.report(order, self.joe.x, WALK_Y)
        if self.tick > self.order_lapses_at or (kid := self.target) is None:
            return
        if self.joe.order == "go" and kid.state != "walking":
            kid.become("walking", self.tick)
            self.report("sent", kid.x, kid.y)
        elif self.joe.order == "stop" and kid.state == "walking":
            self._stop(kid, "halt")
        else:
            return
        self.order_lapses_at = 0

    def _stop(self, kid: Kid, cause: str) -> None:
        kid.become("stopped", self.tick)
        self.report(cause, kid.x, kid.y)

    def _see_off_leavers(self) -> None:
        for kid in tuple(self.leavers):
            kid.leave()
            if not kid.is_in_sight:
                self.leavers.remove(kid)

    def _move_kids(self) -> None:
        free_x = FIELD.x
        for kid in self.kids:
            if kid.state == "walking":
                if self.joe.bars(kid):
                    self._stop(kid, "halt")
                elif not kid.step_towards(free_x):
                    self._stop(kid, "bump")
            elif kid.state != "stopped":
                if kid.x > free_x and kid.x > QUEUE_HEAD_X:
                    kid.step_towards(max(free_x, QUEUE_HEAD_X))
                    kid.become("shuffling", self.tick)
                elif kid.state == "shuffling":
                    kid.become("queuing", self.tick)
            free_x = kid.x + KID_WIDTH
        if self.kids and self.kids[0].x <= LEFT_KERB_X:
            self._welcome(self.kids[0])

    def _welcome(self, kid: Kid) -> None:
        self.kids.remove(kid)
        self.leavers.append(kid)
        kid.become("crossed", self.tick)
        self.score += KID_POINTS
        self.report("crossed", kid.x, kid.y, KID_POINTS)

    def _drive_cars(self) -> None:
        for car in tuple(self.cars):
            car.nose_y += car.speed
            if car.nose_y - car.length >= FIELD.height:
                self.cars.remove(car)
            elif car.is_on_crossing:
                self._run_through(car)

    def _run_through(self, car: Car) -> None:
        sweep = car.sweep(KID_RADIUS)
        left, right = car.x - sweep, car.x + sweep
        for kid in tuple(self.kids):
            if left < kid.x < right:
                self._carry_off(kid, car)
        if not self.joe.throw and abs(self.joe.x - car.x) < car.sweep(JOE_RADIUS):
            self._throw_joe(car)

    def _carry_off(self, kid: Kid, car: Car) -> None:
        self.kids.remove(kid)
        self.leavers.append(kid)
        kid.ride(car, self.tick)
        self.lives = max(self.lives - 1, 0)
        self.report("carried", kid.x, kid.y, self.lives)

    def _throw_joe(self, car: Car) -> None:
        joe = self.joe
        penalty = PENALTIES[abs(joe.x - car.x) * len(PENALTIES) // car.sweep(JOE_RADIUS)]
        self.score = max(self.score - penalty, 0)
        joe.bounce_off(car, self.tick)
        self.report("thrown", joe.x, WALK_Y, penalty)

    def _admit_car(self) -> None:
        if self.tick >= self.car_due_at:
            self.car_due_at = self.tick + self.rng.between(*CAR_GAP_TICKS)
            nose_y = FIELD.y - WARNING_TICKS * CAR_SPEED
            car = Car(self.rng.choice(LANE_XS), nose_y, CAR_SPEED, self.rng.below(LOOKS))
            self.cars.append(car)
            self.report("horn", car.x, FIELD.y, car.look)

    def _judge(self) -> None:
        if self.lives == 0:
            self.outcome = "lost"
        elif not self.kids:
            if self.level_due_at is None:
                self._clear_level()
            elif self.tick >= self.level_due_at:
                self._start_level()

    def _clear_level(self) -> None:
        self.report("clear", value=self.level)
        if self.level == LAST_LEVEL:
            self.outcome = "won"
        else:
            self.level_due_at = self.tick + BETWEEN_LEVELS_TICKS

    def _start_level(self) -> None:
        self.level += 1
        self.level_due_at = None
        self.line_up(FIELD.right + KID_WIDTH // 2)
        self.report("level", value=self.level)


def new_game(seed: int) -> Crossing:
    world = Crossing(rng=Rng(seed), lives=HP)
    world.line_up(QUEUE_HEAD_X)
    return world
