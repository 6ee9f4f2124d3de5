"""Classic Shadow Leap: fill every hole of two levels, with three lives to spare."""

from dataclasses import dataclass
from functools import cache

from games.core.assets import read_asset
from games.core.clock import seconds
from games.core.controls import ALL_WAYS, Scheme
from games.core.levels import LevelFormat
from games.core.rng import Rng
from games.core.rules import Rules
from games.leap.base_rules import SPARE_LIVES, BaseLeap
from games.leap.course import Course
from games.leap.digest import Values, course_values, walker_values
from games.leap.events import EventKind
from games.leap.levels import LevelPlan, read_level
from games.leap.pieces import HOME_Y, ExtraLife, Hole, Log
from games.leap.tidy import tidy_level

SCHEME = Scheme(taps=ALL_WAYS)

LEVEL_FILES = ("0.lvl", "1.lvl")
HOLE_POINTS = 100
SPARE_LIFE_POINTS = 500
MOST_PAID_LIVES = SPARE_LIVES
"""A win pays for no more lives than a game starts with, so waiting for hearts earns nothing."""
EXTRA_LIFE_WAIT_TICKS = (seconds(25), seconds(35))
EXTRA_LIFE_TICKS = seconds(14)
FADING_TICKS = seconds(3)
"""An extra life blinks for this long before it goes."""


@dataclass(kw_only=True)
class ClassicLeap(BaseLeap):
    """A game of Classic, whose only visitor is an extra life that walks a log."""

    own_course: Course | None = None
    """A player's level, which is then the only one."""
    extra_life: ExtraLife | None = None
    extra_life_due_at: int = 0
    """The tick on which the next extra life appears."""
    most_paid_lives: int | None = MOST_PAID_LIVES
    """How many spare lives a win pays for, or None if it pays for all."""

    @property
    def course(self) -> Course:
        return self.own_course or classic_level(self.level).course

    def digest_values(self) -> Values:
        return (
            *self.common_values(),
            self.own_course and course_values(self.own_course),
            self.extra_life and walker_values(self.extra_life),
            self.extra_life_due_at,
        )

    def reward_home(self, hole: Hole) -> None:
        self.award(EventKind.HOME, hole.x, HOME_Y, HOLE_POINTS)

    def finish_level(self) -> None:
        if not self.own_course and self.level < len(LEVEL_FILES):
            self.begin_next_level()
        else:
            self.outcome = "won"
            paid_lives = min(self.lives, self.most_paid_lives or self.lives)
            self.award(EventKind.WON, 0, 0, paid_lives * SPARE_LIFE_POINTS)

    def begin_level(self) -> None:
        super().begin_level()
        self.extra_life = None
        self._await_extra_life()

    def _await_extra_life(self) -> None:
        self.extra_life_due_at = self.tick + self.rng.between(*EXTRA_LIFE_WAIT_TICKS)

    def move_visitors(self) -> None:
        age = self.age
        if self.tick == self.extra_life_due_at:
            self._await_extra_life()
            if logs := [mover for mover in self.course.movers if isinstance(mover, Log)]:
                log = self.rng.choice(logs)
                self.extra_life = ExtraLife(log, appeared_at=age, stepped_at=age)
                self.report(EventKind.EXTRA_LIFE_CAME, log.x_at(age), log.y)
        elif life := self.extra_life:
            if age - life.appeared_at < EXTRA_LIFE_TICKS:
                life.walk(age)
            else:
                self.extra_life = None
                self.report(EventKind.EXTRA_LIFE_GONE, life.x_at(age), life.y)

    def meet_visitors(self) -> None:
        life = self.extra_life
        if life and life.touches(self.frog, self.age):
            self.lives += 1
            self.extra_life = None
            self.report(EventKind.LIFE_GAINED, life.x_at(self.age), life.y)


@cache
def classic_level(level: int) -> LevelPlan:
    """One of Classic's two levels, numbered from 1. Its file is read when first asked for."""
    return read_level(read_asset(f"levels/leap/{LEVEL_FILES[level - 1]}"))


def new_game_on(seed: int, plan: LevelPlan | None, level: int = 1) -> ClassicLeap:
    """A game of a player's level, or else of Classic's own two."""
    world = ClassicLeap(rng=Rng(seed), level=level, own_course=plan.course if plan else None)
    world.begin_level()
    return world


def new_game(seed: int, level: int = 1) -> ClassicLeap:
    return new_game_on(seed, None, level)


LEVELS = LevelFormat(tidy_level, read_level, new_game_on)
RULES = Rules(
    "leap",
    "classic",
    new_game,
    SCHEME,
    LEVELS,
    new_world_at=new_game,
    last_level=len(LEVEL_FILES),
    version=2,
)
