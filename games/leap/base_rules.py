"""The rules that all modes share: a frog hops, drifts, dies and fills holes."""

from abc import abstractmethod
from dataclasses import dataclass, field

from games.core.clock import seconds
from games.core.controls import Controls, Way
from games.core.world import World
from games.leap.course import Course, Lane
from games.leap.digest import Values, frog_values, hole_values
from games.leap.events import EventKind
from games.leap.pieces import EARLY_TAP_TICKS, TILE, Cause, Frog, Hole

SPARE_LIVES = 3
NEXT_FROG_TICKS = seconds(0.4)
"""The next frog waits this long, so that a tap meant for the last does not send it off."""


@dataclass(kw_only=True)
class BaseLeap(World):
    """Each mode adds its levels, its scoring and its visitors, which come and go by chance.

    `lives` counts the spare frogs, and not the one in play.
    """

    lives: int = SPARE_LIVES
    frog: Frog = field(default_factory=Frog)
    filled: list[Hole] = field(default_factory=list)
    level_began_at: int = 0
    last_cause: Cause | None = None
    """What killed the last frog to die."""
    tap: Way | None = None
    """A hop that is waiting for the frog to be ready."""
    tapped_at: int = 0

    @property
    @abstractmethod
    def course(self) -> Course:
        """The course of the level in play."""

    @property
    def age(self) -> int:
        """The ticks since this level began, which tell where every mover is."""
        return self.tick - self.level_began_at

    @property
    def lane(self) -> Lane:
        """The lane that the frog is in."""
        return self.course.lanes[self.frog.y]

    @property
    def frogs_needed(self) -> int:
        """How many holes must be filled to finish the level."""
        return len(self.course.holes)

    def common_values(self) -> Values:
        return (
            *super().common_values(),
            frog_values(self.frog),
            [hole_values(hole) for hole in self.filled],
            *(self.level_began_at, self.last_cause, self.tap, self.tapped_at),
        )

    def advance(self, controls: Controls) -> None:
        if controls.tapped:
            self.tap, self.tapped_at = controls.tapped, self.tick
        self.move_visitors()
        if self.tick >= self.frog.arrives_at:
            self.frog.x = self.lane.drift(self.frog.x, self.age)
            self.obey_tap()
            self.meet_visitors()
            self.judge_frog()

    def obey_tap(self) -> None:
        if self.tap and self.frog.can_hop(self.tick):
            way, self.tap = self.tap, None
            if self.tick - self.tapped_at <= EARLY_TAP_TICKS:
                self.hop(way)

    def hop(self, way: Way) -> None:
        x, y = self.frog.x + way.dx * TILE, self.frog.y + way.dy * TILE
        if self.course.admits(x, y, self.age):
            self.frog.hop(way, self.tick)
            self.report(EventKind.HOP, x, y)
        else:
            self.report(EventKind.BUMP, x, y)

    def judge_frog(self) -> None:
        """Decide whether the frog is home, dead or still on its way."""
        if hole := self.course.hole_at(self.frog.x, self.frog.y):
            self.enter(hole)
        elif cause := self.lane.danger(self.frog.x, self.age):
            self.die(cause)

    def enter(self, hole: Hole) -> None:
        if hole in self.filled:
            self.die(Cause.FILLED_HOLE)
            return
        self.filled.append(hole)
        self.reward_home(hole)
        self.send_next_frog()
        if len(self.filled) == self.frogs_needed:
            self.finish_level()

    def die(self, cause: Cause) -> None:
        self.last_cause = cause
        self.report(EventKind.DEATH, self.frog.x, self.frog.y, cause)
        if self.lives:
            self.lives -= 1
            self.send_next_frog()
        else:
            self.outcome = "lost"
            self.report(EventKind.LOST, self.frog.x, self.frog.y)

    def send_next_frog(self) -> None:
        self.frog = Frog(arrives_at=self.tick + NEXT_FROG_TICKS)

    def award(self, kind: EventKind, x: int, y: int, points: int) -> None:
        self.score += points
        self.report(kind, x, y, points)

    def begin_level(self) -> None:
        self.level_began_at = self.tick
        self.filled = []

    def begin_next_level(self) -> None:
        self.level += 1
        self.begin_level()
        self.report(EventKind.NEXT_LEVEL, value=self.level)

    @abstractmethod
    def move_visitors(self) -> None:
        """Play one tick for the visitors, which may come, move or go."""

    @abstractmethod
    def meet_visitors(self) -> None:
        """Let the frog, which has just moved, take any visitor that it touches."""

    @abstractmethod
    def reward_home(self, hole: Hole) -> None:
        """Give the points for a hole that the frog has just filled."""

    @abstractmethod
    def finish_level(self) -> None:
        """Go on to the next level, or end the game, now that enough holes are filled."""
