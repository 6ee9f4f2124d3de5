"""Arcade Shadow Leap: thirty seconds a frog, through levels that come round ever faster."""

from dataclasses import dataclass, field
from typing import ClassVar

from games.core.clock import seconds
from games.core.controls import ALL_WAYS, Scheme
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.workshop.drafts import Draft
from games.core.workshop.plans import level_format
from games.leap.arcade.blueprint import BLUEPRINT
from games.leap.arcade.digest import plan_values, visitor_values
from games.leap.arcade.levels import LevelPlan, arcade_level, plan_from
from games.leap.arcade.pieces import Fly, HoleVisitor, Lurker, Stray
from games.leap.base_rules import BaseLeap
from games.leap.course import Course
from games.leap.digest import Values, walker_values
from games.leap.events import EventKind
from games.leap.pieces import HOME_Y, START_Y, WIDTH, Cause, Hole, Log

SCHEME = Scheme(taps=ALL_WAYS)

FROG_TICKS = seconds(30)
HURRY_TICKS = seconds(8)
LEAVING_TICKS = seconds(2)
"""A visitor blinks for this long before it goes."""
HALF_SECOND_TICKS = seconds(0.5)

ROW_POINTS = 10
HOLE_POINTS = 50
HALF_SECOND_POINTS = 10
FLY_POINTS = 200
STRAY_POINTS = 200
LEVEL_POINTS = 1_000
EXTRA_LIFE_SCORE = 20_000

WAIT_TICKS = (seconds(3), seconds(7))
"""The shortest and longest wait for a visitor, from the level's start or its last visit's end."""


@dataclass(kw_only=True)
class ArcadeLeap(BaseLeap):
    """A game of Arcade, which adds a clock, points for each deed, and three kinds of visitor."""

    level_points: ClassVar[int] = LEVEL_POINTS

    plan: LevelPlan
    """The level in play."""
    series: tuple[LevelPlan, ...] = ()
    """The levels to play in place of Arcade's endless ones. Clearing the last of them wins."""
    furthest_y: int = START_Y
    """The highest row that this frog has reached."""
    fly: Fly | None = None
    lurker: Lurker | None = None
    stray: Stray | None = None
    """The stray that waits on a log, until the frog picks it up."""
    is_carrying: bool = False
    """The frog has a stray on its back."""
    waits: dict[str, int] = field(default_factory=dict)
    """The ticks that each visitor has still to stay away."""

    @property
    def course(self) -> Course:
        return self.plan.course

    @property
    def ticks_left(self) -> int:
        """The ticks left on this frog's clock, which starts when the frog arrives."""
        return FROG_TICKS - max(self.tick - self.frog.arrives_at, 0)

    def digest_values(self) -> Values:
        return (
            *self.common_values(),
            self.level_values(),
            self.furthest_y,
            self.fly and visitor_values(self.fly),
            self.lurker and visitor_values(self.lurker),
            self.stray and walker_values(self.stray),
            self.is_carrying,
            self.waits,
        )

    def level_values(self) -> Values:
        return plan_values(self.plan)

    def award(self, kind: EventKind, x: int, y: int, points: int) -> None:
        super().award(kind, x, y, points)
        if self.score - points < EXTRA_LIFE_SCORE <= self.score:
            self.lives += 1
            self.report(EventKind.LIFE_GAINED, x, y)

    def judge_frog(self) -> None:
        frog = self.frog
        super().judge_frog()
        if self.outcome or self.frog is not frog:
            return
        if frog.y < self.furthest_y:
            self.furthest_y = frog.y
            self.reward_row()
        if self.ticks_left == HURRY_TICKS:
            self.report(EventKind.HURRY, frog.x, frog.y)
        elif self.ticks_left <= 0:
            self.die(Cause.TIME)

    def reward_row(self) -> None:
        self.award(EventKind.NEW_ROW, self.frog.x, self.frog.y, ROW_POINTS)

    def enter(self, hole: Hole) -> None:
        if self.lurker and self.lurker.bites(hole, self.age):
            self.die(Cause.LURKER)
        else:
            super().enter(hole)

    def reward_home(self, hole: Hole) -> None:
        if self.lurker and self.lurker.hole == hole:
            self.lurker = None
            self.report(EventKind.LURKER_GONE, hole.x, HOME_Y)
        if self.fly and self.fly.hole == hole:
            self.fly = None
            self.award(EventKind.FLY_EATEN, hole.x, HOME_Y, FLY_POINTS)
        if self.is_carrying:
            self.award(EventKind.STRAY_HOME, hole.x, HOME_Y, STRAY_POINTS)
        self.award(EventKind.HOME, hole.x, HOME_Y, self.home_points())

    def home_points(self) -> int:
        return HOLE_POINTS + self.ticks_left // HALF_SECOND_TICKS * HALF_SECOND_POINTS

    def send_next_frog(self) -> None:
        super().send_next_frog()
        self.furthest_y, self.is_carrying = START_Y, False

    def finish_level(self) -> None:
        self.award(EventKind.LEVEL_CLEARED, WIDTH // 2, HOME_Y, self.level_points)
        if self.level == len(self.series):
            self.outcome = "won"
            self.report(EventKind.WON)
        else:
            self.plan = self.next_plan()
            self.begin_next_level()

    def next_plan(self) -> LevelPlan:
        return plan_for(self.level + 1, self.series)

    def begin_level(self) -> None:
        super().begin_level()
        self.fly = self.lurker = self.stray = None
        self.waits = {name: self.rng.between(*WAIT_TICKS) for name in self.plan.visitors}

    def move_visitors(self) -> None:
        self._move_fly()
        self._move_lurker()
        self._move_stray()

    def meet_visitors(self) -> None:
        if self.stray and self.stray.touches(self.frog, self.age):
            self.stray, self.is_carrying = None, True
            self.report(EventKind.STRAY_MET, self.frog.x, self.frog.y)

    def _move_fly(self) -> None:
        if self.fly:
            if self.age >= self.fly.leaves_at:
                self.report(EventKind.FLY_GONE, self.fly.hole.x, HOME_Y)
                self.fly = None
        elif self._has_waited("fly") and (hole := self._vacant_hole(self.lurker)):
            self.fly = Fly(hole, self.age)
            self.report(EventKind.FLY_CAME, hole.x, HOME_Y)

    def _move_lurker(self) -> None:
        if self.lurker:
            if self.age == self.lurker.bites_from:
                self.report(EventKind.LURKER_UP, self.lurker.hole.x, HOME_Y)
            elif self.age >= self.lurker.leaves_at:
                self.report(EventKind.LURKER_GONE, self.lurker.hole.x, HOME_Y)
                self.lurker = None
        elif self._has_waited("lurker") and (hole := self._vacant_hole(self.fly)):
            self.lurker = Lurker(hole, self.age)
            self.report(EventKind.LURKER_CAME, hole.x, HOME_Y)

    def _move_stray(self) -> None:
        age = self.age
        if self.stray:
            self.stray.walk(age)
            if age >= self.stray.leaves_at:
                self.report(EventKind.STRAY_GONE, self.stray.x_at(age), self.stray.y)
                self.stray = None
        elif not self.is_carrying and self._has_waited("stray"):
            logs = [mover for mover in self.course.movers if isinstance(mover, Log)]
            if in_sight := [log for log in logs if 0 < log.x_at(age) < WIDTH]:
                self.stray = Stray(self.rng.choice(in_sight), appeared_at=age, stepped_at=age)
                self.report(EventKind.STRAY_CAME, self.stray.x_at(age), self.stray.y)

    def _has_waited(self, visitor: str) -> bool:
        """Count one more tick of a visitor's absence, and tell whether it is now due."""
        if visitor not in self.waits:
            return False
        self.waits[visitor] -= 1
        if self.waits[visitor]:
            return False
        self.waits[visitor] = self.rng.between(*WAIT_TICKS)
        return True

    def _vacant_hole(self, other: HoleVisitor | None) -> Hole | None:
        """Any hole that has neither a frog nor the other visitor in it."""
        taken = [*self.filled, other.hole] if other else self.filled
        holes = [hole for hole in self.course.holes if hole not in taken]
        return self.rng.choice(holes) if holes else None


def plan_for(level: int, series: tuple[LevelPlan, ...]) -> LevelPlan:
    return series[level - 1] if series else arcade_level(level)


def new_game(seed: int, level: int = 1, series: tuple[LevelPlan, ...] = ()) -> ArcadeLeap:
    world = ArcadeLeap(rng=Rng(seed), level=level, plan=plan_for(level, series), series=series)
    world.begin_level()
    return world


def new_game_on(seed: int, draft: Draft) -> ArcadeLeap:
    return new_game(seed, series=(plan_from(draft),))


LEVELS = level_format(BLUEPRINT, new_game_on)
RULES = Rules("leap", "arcade", new_game, SCHEME, LEVELS, new_world_at=new_game)
