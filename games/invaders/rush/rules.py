"""Rush Invaders: Arcade against the clock, where close calls pay and misses cost dearly."""

from dataclasses import dataclass

from games.core.clock import seconds
from games.core.rng import Rng
from games.core.rules import Rules
from games.core.rush import RUSH, RUSH_TICKS, generated
from games.core.units import to_units
from games.invaders.arcade.blueprint import wave_of
from games.invaders.arcade.hazards import Bomb
from games.invaders.arcade.plan import Wave
from games.invaders.arcade.rules import ArcadeInvaders
from games.invaders.arcade.weapons import LINKS_A_STEP
from games.invaders.base_rules import SCHEME
from games.invaders.events import EventKind
from games.invaders.rush.generator import generate

LIVES = 4
CLOSE_REACH = to_units(22)
"""A bomb that lands this near to the command center's middle, and spares it, is a close call."""
CLOSE_VALUE = 150
"""Points before the multiplier. They add no link, so only shooting keeps the chain alive."""


@dataclass(kw_only=True)
class RushInvaders(ArcadeInvaders):
    most_ticks = RUSH_TICKS
    miss_links = LINKS_A_STEP
    wreck_ticks = between_waves_ticks = seconds(1)

    seed: int

    def digest_values(self) -> tuple[object, ...]:
        return *super().digest_values(), self.seed

    def plan_for(self, level: int) -> Wave:
        return wave_of(generated(generate, self.seed, level))

    def _ground(self, bomb: Bomb) -> None:
        super()._ground(bomb)
        if abs(bomb.x - self.center.x) <= CLOSE_REACH:
            points = CLOSE_VALUE * self.chain.multiplier
            self.score += points
            self.report(EventKind.CLOSE_CALL, bomb.x, bomb.y, points)


def new_game(seed: int, level: int = 1) -> RushInvaders:
    return RushInvaders(rng=Rng(seed), lives=LIVES, level=level, seed=seed)


RULES = Rules("invaders", RUSH, new_game, SCHEME, new_world_at=new_game)
