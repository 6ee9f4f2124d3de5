"""The rules that hold in every mode: Joe walks, cars drive, and whoever is in the way is hit."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.core.clock import seconds
from games.core.controls import Way
from games.core.world import World
from games.crossing.pieces import FIELD, JOE_RADIUS, WALK_Y, Car, Joe, Kid, Order

K = TypeVar("K", bound=Kid)
C = TypeVar("C", bound=Car)

ORDERS: dict[Way | None, Order] = {Way.UP: "stop", Way.DOWN: "go"}
PENALTIES = (8, 6, 4, 2)
"""For a hit on Joe, in equal bands from the car's centre to its edge."""
EARLY_ORDER_TICKS = seconds(0.2)
BETWEEN_LEVELS_TICKS = seconds(2)
LOOKS = 2**16


@dataclass(kw_only=True)
class Road(World, Generic[K, C]):
    """`lives` is HP. Each mode's world lists the events."""

    joe: Joe = field(default_factory=Joe)
    kids: list[K] = field(default_factory=list)
    """Those who have yet to cross, in the order in which they queued."""
    leavers: list[K] = field(default_factory=list)
    """The crossed and the carried, until they are out of sight."""
    cars: list[C] = field(default_factory=list)
    """Oldest first, with those that have not yet entered."""
    car_due_at: int = 0
    order_lapses_at: int = 0
    """Joe's last order waits until then for a kid who can obey it."""
    level_due_at: int | None = None
    """Set from the end of one level until the next begins."""

    @abstractmethod
    def _clear_level(self) -> None:
        """Reward the level, and end the game or set `level_due_at`."""

    @abstractmethod
    def _prepare_level(self) -> None:
        """Have the new level's queue walk in."""

    def _move_joe(self, held: Way | None, speed: int) -> None:
        joe = self.joe
        joe.walk(held, speed)
        if joe.throw:
            joe.fly(joe.throw, self.tick)
            if not joe.throw:
                self.report("land", joe.x, WALK_Y)

    def _signal(self, tapped: Way | None) -> None:
        if order := ORDERS.get(tapped):
            self.joe.signal(order, self.tick)
            self.order_lapses_at = self.tick + EARLY_ORDER_TICKS
            self.report(order, self.joe.x, WALK_Y)

    def _send(self, kid: K, cause: str) -> None:
        kid.become("walking", self.tick)
        self.report(cause, kid.x, kid.y)

    def _stop(self, kid: K, cause: str) -> None:
        kid.become("stopped", self.tick)
        self.report(cause, kid.x, kid.y)

    def _see_off_leavers(self) -> None:
        for kid in tuple(self.leavers):
            kid.leave()
            if not kid.is_in_sight:
                self.leavers.remove(kid)

    def _welcome(self, kid: K, points: int) -> None:
        self.kids.remove(kid)
        self.leavers.append(kid)
        kid.become("crossed", self.tick)
        self.score += points
        self.report("crossed", kid.x, kid.y, points)

    def _drive_cars(self) -> None:
        for car in tuple(self.cars):
            car.drive()
            if car.nose_y - car.length >= FIELD.height:
                self.cars.remove(car)
            elif car.is_on_crossing:
                self._run_through(car)

    def _run_through(self, car: C) -> None:
        reach = car.sweep(0)
        for kid in tuple(self.kids):
            if abs(kid.x - car.x) < reach + kid.radius:
                self._carry_off(kid, car)
        if not self.joe.throw and abs(self.joe.x - car.x) < reach + JOE_RADIUS:
            self._throw_joe(car)

    def _carry_off(self, kid: K, car: C) -> None:
        self.kids.remove(kid)
        self.leavers.append(kid)
        kid.ride(car, self.tick)
        self.lives = max(self.lives - kid.heads, 0)
        self.report("carried", kid.x, kid.y, self.lives)

    def _throw_joe(self, car: C) -> None:
        joe = self.joe
        penalty = PENALTIES[abs(joe.x - car.x) * len(PENALTIES) // car.sweep(JOE_RADIUS)]
        self.score = max(self.score - penalty, 0)
        joe.bounce_off(car, self.tick)
        self.report("thrown", joe.x, WALK_Y, penalty)

    def _judge(self) -> None:
        if self.lives == 0:
            self.outcome = "lost"
        elif not self.kids:
            if self.level_due_at is None:
                self.report("clear", value=self.level)
                self._clear_level()
            elif self.tick >= self.level_due_at:
                self.level += 1
                self.level_due_at = None
                self._prepare_level()
                self.report("level", value=self.level)
