"""One game from its first tick, with everything needed to play it again."""

import os
from typing import NamedTuple

from games.core.clock import seconds
from games.core.controls import Controls
from games.core.levels import Level
from games.core.tape import Tape
from games.core.world import Event, World
from games.engine.game import Game, Mode
from games.engine.host import Status

DEFAULT_MODE = "classic"
FULL_SPEED = 100
LONGEST_RUN_TICKS = seconds(4 * 60 * 60)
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
    rules_version: int | None = None
    """Of a recording that was made under earlier rules."""
    is_practice: bool = False
    daily: int | None = None
    """The day whose challenge this is, counted from 1970."""
    to_beat: int | None = None
    rival: "Recording | None" = None

    @property
    def mode(self) -> Mode:
        mode = self.game.load().modes[self.mode_name]
        if self.rules_version is None:
            return mode
        return next((old for old in mode.earlier if old.rules.version == self.rules_version), mode)

    def plain(self) -> "Setup":
        """Without what was chosen for one run only."""
        if self.daily is None and self.rival is None:
            return self._replace(is_practice=False, rules_version=None)
        return Setup(self.game, self.mode_name, level=self.level)

    def new_seed(self) -> int:
        return int.from_bytes(os.urandom(4)) if self.seed is None else self.seed

    def new_world(self, seed: int) -> World:
        if self.level and self.mode.rules.levels:
            return self.mode.rules.levels.new_world(seed, self.level.plan)
        return self.mode.rules.new_world(seed)

    def status(self) -> Status:
        return {"game": self.game.name, "mode": self.mode_name, "seed": self.seed}


class Recording(NamedTuple):
    """All that a link holds. It has no score: that comes from playing the tape again."""

    setup: Setup
    seed: int
    speed: int
    """In percent. It changes how often a tick is played, and nothing in the rules."""
    tape: Tape

    def status(self, world: World) -> Status:
        return self.setup.status() | {
            "seed": self.seed,
            "tick": world.tick,
            "score": world.score,
            "lives": world.lives,
            "level": world.level,
            "outcome": world.outcome,
        }

    def race(self) -> Setup:
        """The same game, against this run."""
        game, mode_name, _, level, rules_version = self.setup[:5]
        return Setup(game, mode_name, self.seed, level, rules_version, rival=self)


class Run:
    def __init__(
        self,
        setup: Setup,
        seed: int,
        speed: int = FULL_SPEED,
        so_far: tuple[World, Tape] | None = None,
    ) -> None:
        self.setup = setup
        self.seed = seed
        self.speed = speed
        self.world, self.tape = so_far or (setup.new_world(seed), Tape())

    @property
    def recording(self) -> Recording:
        return Recording(self.setup, self.seed, self.speed, self.tape)

    def step(self, controls: Controls) -> list[Event]:
        if self.world.outcome is None:
            self.tape.append(controls)
        return self.world.step(controls)
