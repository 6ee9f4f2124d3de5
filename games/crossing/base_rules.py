"""The rules that hold in every mode: Joe walks, cars drive, and whoever is in the way is hit."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from games.core.clock import seconds
from games.core.controls import Way
from games.core.world import World
from games.crossing.events import EventKind
from games.crossing.pieces import FIELD, JOE_RADIUS, WALK_Y, Car, Joe, Kid, Order

K = TypeVar("K", bound=Kid)
C = TypeVar("C", bound=Car)

ORDERS: dict[Way | None, Order] = {Way.UP: "stop", Way.DOWN: "go"}
ORDER_EVENTS: dict[Order, EventKind] = {"stop": EventKind.STOP, "go": EventKind.GO}
PENALTIES = (8, 6, 4, 2)
"""The points that a hit on Joe costs, in equal bands from the car's centre to its edge."""
EARLY_ORDER_TICKS = seconds(0.2)
BETWEEN_LEVELS_TICKS = seconds(2)
LOOK_COUNT = 2**16


@dataclass(kw_only=True)
class BaseCrossing(World, Generic[K, C]):
    """What the worlds of all modes share. `lives` holds the player's HP."""

    joe: Joe = field(default_factory=Joe)
    kids: list[K] = field(default_factory=list)
    """The kids who have yet to cross, in the order in which they queued."""
    leavers: list[K] = field(default_factory=list)
    """The kids who have crossed or been carried off, until they are out of sight."""
    cars: list[C] = field(default_factory=list)
    """The traffic, oldest first, including cars that have not yet entered the field."""
    car_due_at: int = 0
    order_lapses_at: int = 0
    """Joe's last order waits until this tick for a kid who can obey it."""
    level_due_at: int | None = None
    """The tick on which the next level begins, or None while a level is being played."""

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
                self.report(EventKind.LAND, joe.x, WALK_Y)

    def _take_order(self, tapped: Way | None) -> None:
        if order := ORDERS.get(tapped):
            self.joe.give_order(order, self.tick)
            self.order_lapses_at = self.tick + EARLY_ORDER_TICKS
            self.report(ORDER_EVENTS[order], self.joe.x, WALK_Y)

    def _send(self, kid: K, cause: EventKind) -> None:
        kid.become("walking", self.tick)
        self.report(cause, kid.x, kid.y)

    def _stop(self, kid: K, cause: EventKind) -> None:
        kid.become("stopped", self.tick)
        self.report(cause, kid.x, kid.y)

    def _move_leavers(self) -> None:
        for kid in tuple(self.leavers):
            kid.leave()
            if not kid.is_in_sight:
                self.leavers.remove(kid)

    def _finish_crossing(self, kid: K, points: int) -> None:
        self.kids.remove(kid)
        self.leavers.append(kid)
        kid.become("crossed", self.tick)
        self.score += points
        self.report(EventKind.CROSSED, kid.x, kid.y, points)

    def _drive_cars(self) -> None:
        for car in tuple(self.cars):
            car.drive()
            if car.nose_y - car.length >= FIELD.height:
                self.cars.remove(car)
            elif car.is_on_crossing:
                self._check_hits(car)

    def _check_hits(self, car: C) -> None:
        reach = car.hit_distance(0)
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
        self.report(EventKind.CARRIED, kid.x, kid.y, self.lives)

    def _throw_joe(self, car: C) -> None:
        joe = self.joe
        penalty = PENALTIES[abs(joe.x - car.x) * len(PENALTIES) // car.hit_distance(JOE_RADIUS)]
        self.score = max(self.score - penalty, 0)
        joe.bounce_off(car, self.tick)
        self.report(EventKind.THROWN, joe.x, WALK_Y, penalty)

    def _check_progress(self) -> None:
        if self.lives == 0:
            self.outcome = "lost"
        elif not self.kids:
            if self.level_due_at is None:
                self.report(EventKind.CLEAR, value=self.level)
                self._clear_level()
            elif self.tick >= self.level_due_at:
                self.level += 1
                self.level_due_at = None
                self._prepare_level()
                self.report(EventKind.LEVEL, value=self.level)
