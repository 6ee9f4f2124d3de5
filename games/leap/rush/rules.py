"""Shadow Leap's Rush: two frogs a level, with points for unbroken hops and for near misses."""

from dataclasses import dataclass
from typing import ClassVar

from games.core.clock import seconds
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.rush import RUSH, RUSH_TICKS, generated
from games.leap.arcade.digest import arcade_course_values
from games.leap.arcade.levels import LevelPlan, plan_from
from games.leap.arcade.rules import FROG_TICKS, ROW_POINTS, SCHEME, ArcadeLeap
from games.leap.digest import Values
from games.leap.events import EventKind
from games.leap.pieces import HOME_Y, START_Y, TILE
from games.leap.rush.generator import generate

SPARE_LIVES = 4
FROGS_A_LEVEL = 2
CHAIN_TICKS = seconds(0.6)
"""A chain goes on if the frog reaches another new row within this time."""
LONGEST_CHAIN = (START_Y - HOME_Y) // TILE - 1
"""The number of rows between the start and the holes."""
NEAR_MISS_TICKS = seconds(0.3)
NEAR_MISS_POINTS = 100
HOME_POINTS = 200


@dataclass(kw_only=True)
class RushLeap(ArcadeLeap):
    """A game of Rush, in which the run has a clock and the frogs have none."""

    most_ticks: ClassVar[int | None] = RUSH_TICKS
    level_points: ClassVar[int] = 500

    seed: int
    lives: int = SPARE_LIVES
    chain: int = 0
    """How many new rows the frog has reached without a rest."""
    chain_ends_at: int = 0
    """The last tick on which a new row makes the chain longer."""

    @property
    def ticks_left(self) -> int:
        return FROG_TICKS

    @property
    def frogs_needed(self) -> int:
        return FROGS_A_LEVEL

    def level_values(self) -> Values:
        return arcade_course_values(self.course), self.plan.visitors

    def digest_values(self) -> Values:
        return *super().digest_values(), self.chain, self.chain_ends_at

    def obey_tap(self) -> None:
        if self.tick > self.chain_ends_at:
            self.chain = 0
        super().obey_tap()

    def reward_row(self) -> None:
        """Only a new row pays, so that hopping to and fro beside the traffic earns nothing."""
        frog = self.frog
        self.chain, self.chain_ends_at = self.chain + 1, self.tick + CHAIN_TICKS
        self.award(EventKind.NEW_ROW, frog.x, frog.y, self.chain * ROW_POINTS)
        if self._was_about_to_be_hit():
            self.award(EventKind.NEAR_MISS, frog.x, frog.y + TILE, NEAR_MISS_POINTS)

    def _was_about_to_be_hit(self) -> bool:
        """Whether a vehicle or a snake is bearing down on the place that the frog has just left."""
        behind = self.course.lanes[self.frog.y + TILE]
        ages = range(self.age, self.age + NEAR_MISS_TICKS + 1)
        return any(one.touches(self.frog.x, age) for one in behind.vehicles for age in ages)

    def home_points(self) -> int:
        return HOME_POINTS

    def send_next_frog(self) -> None:
        super().send_next_frog()
        self.chain = 0

    def next_plan(self) -> LevelPlan:
        return rush_level(self.seed, self.level + 1)


def rush_level(seed: int, level: int) -> LevelPlan:
    return plan_from(generated(generate, seed, level))


def new_game(seed: int, level: int = 1) -> RushLeap:
    world = RushLeap(rng=Rng(seed), seed=seed, level=level, plan=rush_level(seed, level))
    world.begin_level()
    return world


RULES = Rules("leap", RUSH, new_game, SCHEME, new_world_at=new_game)
