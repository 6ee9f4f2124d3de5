"""Classic Shadow Leap: fill every hole of two levels, with three lives to spare."""

from dataclasses import dataclass
from functools import cache

from games.core.assets import read_asset
from games.core.clock import seconds
from games.core.controls import ALL_WAYS, Scheme
from games.core.levels import LevelFormat
from games.core.rng import Rng
from games.core.rules import Rules
from games.leap.course import Course
from games.leap.journey import Journey
from games.leap.levels import LevelPlan, read_level
from games.leap.pieces import HOME_Y, ExtraLife, Hole, Log

SCHEME = Scheme(taps=ALL_WAYS)

LEVEL_FILES = ("0.lvl", "1.lvl")
HOLE_POINTS = 100
SPARE_LIFE_POINTS = 500
EXTRA_LIFE_WAIT_TICKS = (seconds(25), seconds(35))
EXTRA_LIFE_TICKS = seconds(14)


@dataclass(kw_only=True)
class Leap(Journey):
    """`lives` counts the spare ones. The events are:

    hop          at the place where the frog landed
    bump         a hop was refused, at the place that it aimed for
    death        where the frog was; the value is its Fate
    home         a hole was filled; the value is the points
    level        the next level began; the value is its number
    extra_life   one appeared
    life         the frog took it
    life_gone    its time ran out
    won          the value is the points for spare lives
    lost         follows the last death
    """

    own_course: Course | None = None
    """A player's level, which is then the only one."""
    extra_life: ExtraLife | None = None
    extra_life_due_at: int = 0

    @property
    def course(self) -> Course:
        return self.own_course or classic_level(self.level).course

    def reward_home(self, hole: Hole) -> None:
        self.award("home", hole.x, HOME_Y, HOLE_POINTS)

    def finish_level(self) -> None:
        if not self.own_course and self.level < len(LEVEL_FILES):
            self.begin_next_level()
        else:
            self.outcome = "won"
            self.award("won", 0, 0, self.lives * SPARE_LIFE_POINTS)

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
                self.report("extra_life", log.x_at(age), log.y)
        elif life := self.extra_life:
            if age - life.appeared_at < EXTRA_LIFE_TICKS:
                life.walk(age)
            else:
                self.extra_life = None
                self.report("life_gone", life.x_at(age), life.y)

    def meet_visitors(self) -> None:
        life = self.extra_life
        if life and life.touches(self.frog, self.age):
            self.lives += 1
            self.extra_life = None
            self.report("life", life.x_at(self.age), life.y)


@cache
def classic_level(level: int) -> LevelPlan:
    """It is read only when it is reached."""
    return read_level(read_asset(f"levels/leap/{LEVEL_FILES[level - 1]}"))


def new_game_on(seed: int, plan: LevelPlan | None) -> Leap:
    """A game of a player's level, or else of Classic's own two."""
    world = Leap(rng=Rng(seed), own_course=plan.course if plan else None)
    world.begin_level()
    return world


def new_game(seed: int) -> Leap:
    return new_game_on(seed, None)


RULES = Rules("leap", "classic", new_game, SCHEME, LevelFormat(read_level, new_game_on))
