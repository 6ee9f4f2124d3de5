"""One game from its first tick, with everything needed to play it again."""

from typing import NamedTuple

from games.engine.controls import Controls
from games.engine.game import Game, Mode
from games.engine.host import Status
from games.engine.levels import Level
from games.engine.world import Event, World

DEFAULT_MODE = "classic"
FULL_SPEED = 100
NO_STATUS: Status = dict.fromkeys(
    ("scene", "game", "mode", "seed", "tick", "score", "lives", "level", "outcome")
)


class Setup(NamedTuple):
    """What the player chose. Without a seed, each run gets a fresh one."""

    game: Game
    mode_name: str = DEFAULT_MODE
    seed: int | None = None
    level: Level | None = None
    """The player's own, in place of the built-in ones."""

    @property
    def mode(self) -> Mode:
        return self.game.load().modes[self.mode_name]

    def new_world(self, seed: int) -> World:
        if self.level and self.mode.levels:
            return self.mode.levels.new_world(seed, self.level.plan)
        return self.mode.new_world(seed)

    def status(self) -> Status:
        return {"game": self.game.name, "mode": self.mode_name, "seed": self.seed}


class Run:
    def __init__(self, setup: Setup, seed: int, speed: int = FULL_SPEED) -> None:
        self.setup = setup
        self.speed = speed
        """In percent. It changes how often a tick is played, and nothing in the rules."""
        self.seed = seed
        self.world = setup.new_world(seed)
        self.changes: list[tuple[int, Controls]] = []
        """The recording: each tick on which the controls changed, and what they became."""

    def step(self, controls: Controls) -> list[Event]:
        if self.world.outcome is None and (not self.changes or self.changes[-1][1] != controls):
            self.changes.append((self.world.tick, controls))
        return self.world.step(controls)

    def status(self) -> Status:
        world = self.world
        return self.setup.status() | {
            "seed": self.seed,
            "tick": world.tick,
            "score": world.score,
            "lives": world.lives,
            "level": world.level,
            "outcome": world.outcome,
        }
