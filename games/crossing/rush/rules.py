"""Rush Crossing Guard Joe: bring the kids over in convoys, far ahead of the bell, and unhurt."""

from dataclasses import dataclass
from typing import ClassVar

from games.core.clock import seconds
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.rush import RUSH, RUSH_TICKS, generated
from games.crossing.arcade.blueprint import day_from
from games.crossing.arcade.day import Day
from games.crossing.arcade.pieces import ROWS, Pupil, Vehicle
from games.crossing.arcade.rules import SCHEME, ArcadeCrossing
from games.crossing.events import EventKind
from games.crossing.pieces import QUEUE_HEAD_X
from games.crossing.rush.generator import generate

HP = 10
CONVOY_TICKS = seconds(1.5)
"""A kid who arrives within this long of the last one is in the same convoy."""
CONVOY_POINTS = 100
"""A kid earns this much for each one ahead of it in its convoy, times the multiplier."""
SAFE_SECOND_POINTS = 100


@dataclass(kw_only=True)
class RushCrossing(ArcadeCrossing):
    """A hit never pays: it forfeits the day's bell bonus, however much time it saves."""

    most_ticks: ClassVar[int | None] = RUSH_TICKS
    pause_ticks: ClassVar[int] = seconds(1.25)

    seed: int
    today: Day
    convoy: int = 0
    """How many kids the latest convoy has brought over, with a pair counted as one."""
    convoy_points: int = 0
    """What they have earned by arriving together."""
    convoy_ends_at: int = 0
    is_day_safe: bool = True
    """No kid has been hit today."""

    @property
    def day(self) -> Day:
        return self.today

    @property
    def second_points(self) -> int:
        return SAFE_SECOND_POINTS if self.is_day_safe else 0

    def digest_values(self) -> tuple[object, ...]:
        convoy = self.convoy, self.convoy_points, self.convoy_ends_at
        return *super().digest_values(), *convoy, self.is_day_safe

    def _finish_crossing(self, kid: Pupil, points: int) -> None:
        super()._finish_crossing(kid, points)
        if self.convoy == ROWS or self.tick > self.convoy_ends_at:
            self.convoy = self.convoy_points = 0
        points = CONVOY_POINTS * self.convoy * self.multiplier
        self.score += points
        self.convoy_points += points
        self.convoy, self.convoy_ends_at = self.convoy + 1, self.tick + CONVOY_TICKS
        if self.convoy == ROWS:
            self.report(EventKind.FULL_CONVOY, kid.x, kid.y, self.convoy_points)

    def _carry_off(self, kid: Pupil, car: Vehicle) -> None:
        super()._carry_off(kid, car)
        self.is_day_safe = False

    def _prepare_level(self) -> None:
        self.today, self.is_day_safe = _day_of(self.seed, self.level), True
        super()._prepare_level()


def _day_of(seed: int, level: int) -> Day:
    return day_from(generated(generate, seed, level))


def new_game(seed: int, level: int = 1) -> RushCrossing:
    world = RushCrossing(
        rng=Rng(seed), lives=HP, level=level, seed=seed, today=_day_of(seed, level)
    )
    world.begin_day(QUEUE_HEAD_X)
    return world


RULES = Rules("crossing", RUSH, new_game, SCHEME, new_world_at=new_game)
