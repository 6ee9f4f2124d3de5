"""Classic Shadow Leap: fill every hole of two levels, with three lives to spare."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from games.engine.assets import read_asset
from games.engine.clock import seconds
from games.engine.levels import LevelFormat
from games.engine.rng import Rng
from games.leap.crossing import SCHEME as SCHEME
from games.leap.crossing import Crossing
from games.leap.levels import LevelPlan, read_level
from games.leap.pieces import HOME_Y, ExtraLife, Hole, Log

LEVEL_FILES = ("0.lvl", "1.lvl")
HOLE_POINTS = 100
SPARE_LIFE_POINTS = 500
EXTRA_LIFE_WAIT_TICKS = (seconds(25), seconds(35))
EXTRA_LIFE_TICKS = seconds(14)


@dataclass(kw_only=True)
class Leap(Crossing):
    """To the events of a Crossing it adds:

    extra_life   one appeared
    life         the frog took it
    life_gone    its time ran out
    won          the value is the points for spare lives
    """

    files_to_come: tuple[str, ...]
    """The levels after this one."""
    extra_life: ExtraLife | None = None
    extra_life_due_at: int = 0

    def reward_home(self, hole: Hole) -> None:
        self.award("home", hole.x, HOME_Y, HOLE_POINTS)

    def finish_level(self) -> None:
        if plan := next(classic_levels(self.files_to_come), None):
            self.files_to_come = self.files_to_come[1:]
            self.go_on_to(plan.course)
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


def new_game_of(seed: int, plan: LevelPlan, files_to_come: tuple[str, ...] = ()) -> Leap:
    world = Leap(rng=Rng(seed), course=plan.course, files_to_come=files_to_come)
    world.begin_level()
    return world


@cache
def _read_file(name: str) -> LevelPlan:
    return read_level(read_asset(f"levels/leap/{name}"))


def classic_levels(files: Iterable[str] = LEVEL_FILES) -> Iterator[LevelPlan]:
    """Each is read only when it is reached."""
    return map(_read_file, files)


def new_game(seed: int) -> Leap:
    return new_game_of(seed, next(classic_levels()), LEVEL_FILES[1:])


LEVELS = LevelFormat(read_level, new_game_of)
