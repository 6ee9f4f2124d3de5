"""Classic Shadow Leap: fill every hole of two levels, with three lives to spare."""

from dataclasses import dataclass, field
from functools import cache

from games.engine.assets import read_asset
from games.engine.clock import seconds
from games.engine.controls import ALL_WAYS, Controls, Scheme, Way
from games.engine.levels import LevelFormat
from games.engine.rng import Rng
from games.engine.world import World
from games.leap.course import Course, Lane
from games.leap.levels import LevelPlan, read_level
from games.leap.pieces import (
    EARLY_TAP_TICKS,
    HOME_Y,
    TILE,
    Cause,
    ExtraLife,
    Frog,
    Hole,
    Log,
)

SCHEME = Scheme(taps=ALL_WAYS)

LEVEL_FILES = ("0.lvl", "1.lvl")
SPARE_LIVES = 3
HOLE_POINTS = 100
SPARE_LIFE_POINTS = 500
EXTRA_LIFE_WAIT_TICKS = (seconds(25), seconds(35))
EXTRA_LIFE_TICKS = seconds(14)
NEXT_FROG_TICKS = seconds(0.4)
"""So that a tap meant for the last frog does not send the next one into the road."""


@dataclass(kw_only=True)
class Leap(World):
    """`lives` counts the spare ones. The events are:

    hop          at the place where the frog landed
    bump         a hop was refused, at the place that it aimed for
    death        where the frog was; the value is its Cause
    home         a hole was filled; the value is the points
    level        the next level began; the value is its number
    extra_life   one appeared
    life         the frog took it
    life_gone    its time ran out
    won          the value is the points for spare lives
    lost         follows the last death
    """

    courses: tuple[Course, ...]
    frog: Frog = field(default_factory=Frog)
    filled: list[Hole] = field(default_factory=list)
    level_began_at: int = 0
    extra_life: ExtraLife | None = None
    extra_life_due_at: int = 0
    tap: Way | None = None
    """A hop that is waiting for the frog to be ready."""
    tapped_at: int = 0

    @property
    def course(self) -> Course:
        return self.courses[self.level - 1]

    @property
    def age(self) -> int:
        """The ticks since this level began, which tell where every mover is."""
        return self.tick - self.level_began_at

    @property
    def lane(self) -> Lane:
        """The one that the frog is in."""
        return self.course.lanes[self.frog.y]

    def advance(self, controls: Controls) -> None:
        if controls.tapped:
            self.tap, self.tapped_at = controls.tapped, self.tick
        self.move_extra_life()
        if self.tick >= self.frog.arrives_at:
            self.frog.x = self.lane.drift(self.frog.x, self.age)
            self.obey_tap()
            self.take_extra_life()
            self.meet_fate()

    def obey_tap(self) -> None:
        if self.tap and self.frog.can_hop(self.tick):
            way, self.tap = self.tap, None
            if self.tick - self.tapped_at <= EARLY_TAP_TICKS:
                self.hop(way)

    def hop(self, way: Way) -> None:
        x, y = self.frog.x + way.dx * TILE, self.frog.y + way.dy * TILE
        if self.course.admits(x, y, self.age):
            self.frog.hop(way, self.tick)
            self.report("hop", x, y)
        else:
            self.report("bump", x, y)

    def meet_fate(self) -> None:
        if hole := self.course.hole_at(self.frog.x, self.frog.y):
            self.enter(hole)
        elif cause := self.lane.danger(self.frog.x, self.age):
            self.die(cause)

    def enter(self, hole: Hole) -> None:
        if hole in self.filled:
            self.die(Cause.FILLED_HOLE)
            return
        self.filled.append(hole)
        self.score += HOLE_POINTS
        self.report("home", hole.x, HOME_Y, HOLE_POINTS)
        self.send_next_frog()
        if len(self.filled) == len(self.course.holes):
            self.finish_level()

    def die(self, cause: Cause) -> None:
        self.report("death", self.frog.x, self.frog.y, cause)
        if self.lives:
            self.lives -= 1
            self.send_next_frog()
        else:
            self.outcome = "lost"
            self.report("lost", self.frog.x, self.frog.y)

    def send_next_frog(self) -> None:
        self.frog = Frog(arrives_at=self.tick + NEXT_FROG_TICKS)

    def finish_level(self) -> None:
        if self.level < len(self.courses):
            self.level += 1
            self.begin_level()
            self.report("level", value=self.level)
        else:
            bonus = self.lives * SPARE_LIFE_POINTS
            self.score += bonus
            self.outcome = "won"
            self.report("won", value=bonus)

    def begin_level(self) -> None:
        self.level_began_at = self.tick
        self.filled = []
        self.extra_life = None
        self._await_extra_life()

    def _await_extra_life(self) -> None:
        self.extra_life_due_at = self.tick + self.rng.between(*EXTRA_LIFE_WAIT_TICKS)

    def move_extra_life(self) -> None:
        age = self.age
        if self.tick == self.extra_life_due_at:
            self._await_extra_life()
            if logs := [mover for mover in self.course.movers if isinstance(mover, Log)]:
                log = self.rng.choice(logs)
                self.extra_life = ExtraLife(log, appeared_at=age, stepped_at=age)
                self.report("extra_life", log.x_at(age), log.y)
        elif life := self.extra_life:
            if age - life.appeared_at < EXTRA_LIFE_TICKS:
                life.walk(age)
            else:
                self.extra_life = None
                self.report("life_gone", life.x_at(age), life.y)

    def take_extra_life(self) -> None:
        life = self.extra_life
        if life and life.touches(self.frog, self.age):
            self.lives += 1
            self.extra_life = None
            self.report("life", life.x_at(self.age), life.y)


def new_game_of(seed: int, *plans: LevelPlan) -> Leap:
    """A game of these levels, in this order."""
    world = Leap(rng=Rng(seed), lives=SPARE_LIVES, courses=tuple(plan.course for plan in plans))
    world.begin_level()
    return world


@cache
def classic_levels() -> tuple[LevelPlan, ...]:
    return tuple(read_level(read_asset(f"levels/leap/{name}")) for name in LEVEL_FILES)


def new_game(seed: int) -> Leap:
    return new_game_of(seed, *classic_levels())


LEVELS = LevelFormat(read_level, new_game_of)
