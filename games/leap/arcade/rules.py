"""Arcade Shadow Leap: thirty seconds a frog, through levels that come round ever faster."""

from dataclasses import dataclass, field

from games.core.clock import seconds
from games.core.controls import ALL_WAYS, Scheme
from games.core.rng import Rng
from games.core.rules import Rules
from games.leap.arcade.pieces import Fly, Guest, Lurker, Peril, Stray
from games.leap.arcade.stages import STAGES, Stage, stage_of
from games.leap.course import Course
from games.leap.journey import Journey
from games.leap.pieces import HOME_Y, START_Y, WIDTH, Hole, Log

SCHEME = Scheme(taps=ALL_WAYS)
DESIGNED_LEVELS = STAGES

FROG_TICKS = seconds(30)
HURRY_TICKS = seconds(8)
HALF_SECOND_TICKS = seconds(0.5)

ROW_POINTS = 10
HOLE_POINTS = 50
HALF_SECOND_POINTS = 10
FLY_POINTS = 200
STRAY_POINTS = 200
LEVEL_POINTS = 1_000
EXTRA_LIFE_SCORE = 20_000

WAIT_TICKS = (seconds(3), seconds(7))
"""Before a visitor comes: from the start of the level, or from when the last of its kind went."""


@dataclass(kw_only=True)
class ArcadeLeap(Journey):
    """To Classic's events hop, bump, death, home, level and lost it adds these. A death's
    value is a Cause or a Peril, and the points of `home` include those for the time left.

    row          the frog lived to reach a row for the first time; the value is the points
    hurry        it has HURRY_TICKS left
    fly          one settled in a hole
    fly_eaten    just before `home`; the value is the points
    fly_gone     it flew off
    stray        one appeared on a log
    stray_met    it climbed on the frog's back
    stray_home   just before `home`; the value is the points
    stray_gone   it tired of waiting
    lurker       a crocodile peeped into a hole
    lurker_up    from now on it bites
    lurker_gone  it sank, or the frog got in first
    cleared      all five holes are filled, just before `level`; the value is the points
    life         the score earned an extra life
    """

    stage: Stage
    furthest_y: int = START_Y
    """The highest row that this frog has reached."""
    fly: Fly | None = None
    lurker: Lurker | None = None
    stray: Stray | None = None
    """One that waits on a log."""
    is_carrying: bool = False
    """The frog has a stray on its back."""
    waits: dict[str, int] = field(default_factory=dict)
    """The ticks that each visitor has still to stay away."""

    @property
    def course(self) -> Course:
        return self.stage.course

    @property
    def ticks_left(self) -> int:
        """On this frog's clock, which starts when it arrives."""
        return FROG_TICKS - max(self.tick - self.frog.arrives_at, 0)

    def award(self, kind: str, x: int, y: int, points: int) -> None:
        super().award(kind, x, y, points)
        if self.score - points < EXTRA_LIFE_SCORE <= self.score:
            self.lives += 1
            self.report("life", x, y)

    def meet_fate(self) -> None:
        frog = self.frog
        super().meet_fate()
        if self.outcome or self.frog is not frog:
            return
        if frog.y < self.furthest_y:
            self.furthest_y = frog.y
            self.award("row", frog.x, frog.y, ROW_POINTS)
        if self.ticks_left == HURRY_TICKS:
            self.report("hurry", frog.x, frog.y)
        elif self.ticks_left <= 0:
            self.die(Peril.TIME)

    def enter(self, hole: Hole) -> None:
        if self.lurker and self.lurker.bites(hole, self.age):
            self.die(Peril.LURKER)
        else:
            super().enter(hole)

    def reward_home(self, hole: Hole) -> None:
        if self.lurker and self.lurker.hole == hole:
            self.lurker = None
            self.report("lurker_gone", hole.x, HOME_Y)
        if self.fly and self.fly.hole == hole:
            self.fly = None
            self.award("fly_eaten", hole.x, HOME_Y, FLY_POINTS)
        if self.is_carrying:
            self.award("stray_home", hole.x, HOME_Y, STRAY_POINTS)
        for_time = self.ticks_left // HALF_SECOND_TICKS * HALF_SECOND_POINTS
        self.award("home", hole.x, HOME_Y, HOLE_POINTS + for_time)

    def send_next_frog(self) -> None:
        super().send_next_frog()
        self.furthest_y, self.is_carrying = START_Y, False

    def finish_level(self) -> None:
        self.award("cleared", WIDTH // 2, HOME_Y, LEVEL_POINTS)
        self.stage = stage_of(self.level + 1)
        self.begin_next_level()

    def begin_level(self) -> None:
        super().begin_level()
        self.fly = self.lurker = self.stray = None
        self.waits = {name: self.rng.between(*WAIT_TICKS) for name in self.stage.visitors}

    def move_visitors(self) -> None:
        self._move_fly()
        self._move_lurker()
        self._move_stray()

    def meet_visitors(self) -> None:
        if self.stray and self.stray.touches(self.frog, self.age):
            self.stray, self.is_carrying = None, True
            self.report("stray_met", self.frog.x, self.frog.y)

    def _move_fly(self) -> None:
        if self.fly:
            if self.age >= self.fly.leaves_at:
                self.report("fly_gone", self.fly.hole.x, HOME_Y)
                self.fly = None
        elif self._has_waited("fly") and (hole := self._vacancy(self.lurker)):
            self.fly = Fly(hole, self.age)
            self.report("fly", hole.x, HOME_Y)

    def _move_lurker(self) -> None:
        if self.lurker:
            if self.age == self.lurker.bites_from:
                self.report("lurker_up", self.lurker.hole.x, HOME_Y)
            elif self.age >= self.lurker.leaves_at:
                self.report("lurker_gone", self.lurker.hole.x, HOME_Y)
                self.lurker = None
        elif self._has_waited("lurker") and (hole := self._vacancy(self.fly)):
            self.lurker = Lurker(hole, self.age)
            self.report("lurker", hole.x, HOME_Y)

    def _move_stray(self) -> None:
        age = self.age
        if self.stray:
            self.stray.walk(age)
            if age >= self.stray.leaves_at:
                self.report("stray_gone", self.stray.x_at(age), self.stray.y)
                self.stray = None
        elif not self.is_carrying and self._has_waited("stray"):
            logs = [mover for mover in self.course.movers if isinstance(mover, Log)]
            if in_sight := [log for log in logs if 0 < log.x_at(age) < WIDTH]:
                self.stray = Stray(self.rng.choice(in_sight), appeared_at=age, stepped_at=age)
                self.report("stray", self.stray.x_at(age), self.stray.y)

    def _has_waited(self, visitor: str) -> bool:
        """Count one more tick of its absence."""
        if visitor not in self.waits:
            return False
        self.waits[visitor] -= 1
        if self.waits[visitor]:
            return False
        self.waits[visitor] = self.rng.between(*WAIT_TICKS)
        return True

    def _vacancy(self, other: Guest | None) -> Hole | None:
        """Any hole that has neither a frog nor the other guest in it."""
        taken = [*self.filled, other.hole] if other else self.filled
        holes = [hole for hole in self.course.holes if hole not in taken]
        return self.rng.choice(holes) if holes else None


def new_game_on(seed: int, stage: Stage, level: int = 1) -> ArcadeLeap:
    world = ArcadeLeap(rng=Rng(seed), level=level, stage=stage)
    world.begin_level()
    return world


def new_game(seed: int, level: int = 1) -> ArcadeLeap:
    return new_game_on(seed, stage_of(level), level)


RULES = Rules("leap", "arcade", new_game, SCHEME)
