"""Rush Breakout: small walls against the clock, with a prize for returns off the paddle's tips."""

from dataclasses import dataclass
from typing import ClassVar

from games.breakout.arcade.blueprint import design_of
from games.breakout.arcade.pieces import ArcadeBall, ball_speed
from games.breakout.arcade.rules import MOST_BALLS, SCHEME, ArcadeBreakout
from games.breakout.arcade.wall import BOMB, STEEL, Cell
from games.breakout.events import EventKind
from games.breakout.pieces import RAILS
from games.breakout.rush.generator import generate
from games.core.box import Box
from games.core.clock import seconds
from games.core.controls import Controls
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.rush import RUSH, RUSH_TICKS, generated
from games.core.units import to_units

TIP = to_units(7)
"""The length of each of the paddle's coloured ends."""
TIP_POINTS, TOP_STREAK = 100, 5
PACE = 3
"""After the second wall, each speeds the ball up as much as this many of Arcade's."""
STORM_BLOCKS, STORM_TICKS = 8, seconds(0.3)
"""When this few blocks are left, lightning strikes them this often."""
STORM_GROWS_AFTER, STORM_GROWTH_TICKS = seconds(20), seconds(0.4)
"""Once a wall has stood for the first, each span of the second adds a block to those few."""
LAST_PRACTICE_WALL = 20


def is_on_tip(paddle: Box, x: int) -> bool:
    return abs(x - paddle.centre[0]) >= paddle.width // 2 - TIP


@dataclass(kw_only=True)
class RushBreakout(ArcadeBreakout):
    """A game of Rush. `designs` grows by a wall for each level, so there is no second lap."""

    most_ticks: ClassVar[int | None] = RUSH_TICKS
    life_lost_ticks: ClassVar[int] = seconds(0.5)
    clear_ticks: ClassVar[int] = seconds(0.9)

    seed: int
    streak: int = 0
    """The tip shots since the last safe return or lost life."""
    is_ablaze: bool = False
    """The next block that a ball hits will explode."""

    def digest_values(self) -> tuple[object, ...]:
        return *super().digest_values(), self.seed, self.streak, self.is_ablaze

    def _design_values(self) -> list[object]:
        """The seed stands for the walls."""
        return []

    @property
    def tip_points(self) -> int:
        """What the next tip shot would score."""
        return TIP_POINTS * min(self.streak + 1, TOP_STREAK)

    @property
    def is_stormy(self) -> bool:
        overdue = max(self.tick - self.wall_built_tick - STORM_GROWS_AFTER, 0)
        return self.wall.blocks_left <= STORM_BLOCKS + overdue // STORM_GROWTH_TICKS

    def _full_speed(self, speed_ups: int) -> int:
        arcade_level = self.level + (PACE - 1) * max(self.level - 2, 0)
        return ball_speed(arcade_level, self.lap, speed_ups)

    def advance(self, controls: Controls) -> None:
        super().advance(controls)
        if self.is_stormy:
            self.lightning.ticks_left = min(self.lightning.ticks_left, STORM_TICKS)

    def build_wall(self) -> None:
        levels = range(len(self.designs) + 1, self.level + 1)
        self.designs += tuple(design_of(generated(generate, self.seed, each)) for each in levels)
        super().build_wall()

    def _lose_life(self) -> None:
        self.streak, self.is_ablaze = 0, False
        super()._lose_life()

    def _return(self, ball: ArcadeBall) -> None:
        self.is_ablaze = is_on_tip(self.paddle.box, ball.box.centre[0])
        if self.is_ablaze:
            self.score += self.tip_points
            self.report(EventKind.TIP, *ball.box.centre, self.tip_points)
        self.streak = self.streak + 1 if self.is_ablaze else 0
        super()._return(ball)

    def _bounce(self, ball: ArcadeBall, struck: Box) -> None:
        if self.is_ablaze and struck not in RAILS:
            cell = Cell.under(*struck.centre)
            if self.wall[cell] != STEEL:
                self.is_ablaze, self.wall[cell] = False, BOMB
        super()._bounce(ball, struck)


def new_game(seed: int, level: int = 1) -> RushBreakout:
    world = RushBreakout(rng=Rng(seed), lives=MOST_BALLS, level=level, designs=(), seed=seed)
    world.build_wall()
    return world


RULES = Rules(
    "breakout", RUSH, new_game, SCHEME, new_world_at=new_game, last_level=LAST_PRACTICE_WALL
)
