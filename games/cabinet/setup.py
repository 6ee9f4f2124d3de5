"""What the player has chosen to play."""

import os
from typing import NamedTuple

from games.core.levels import Level
from games.core.run import FULL_SPEED, Recording, Run, Status
from games.core.tape import Tape
from games.engine.game import Game, Mode

DEFAULT_MODE = "classic"


class Challenger(NamedTuple):
    """What a challenge link says of the run behind it, besides its score."""

    ticks: int
    has_won: bool = False
    by: str = ""
    speed: int = FULL_SPEED
    is_practice: bool = False
    is_maker: bool = False
    """The run was played by the maker of the level that it was on."""
    is_bot: bool = False


class Setup(NamedTuple):
    game: Game
    mode_name: str = DEFAULT_MODE
    seed: int | None = None
    """Without a seed, each run gets a fresh one."""
    level: Level | None = None
    """The player's own level, which takes the place of the built-in ones."""
    rules_version: int | None = None
    """The version of a recording that was made under earlier rules."""
    is_practice: bool = False
    daily: int | None = None
    """The day whose game this is, counted from 1970."""
    to_beat: int | None = None
    rival: Recording | None = None
    challenger: Challenger | None = None
    start: int = 1
    """The level to start at. A run that starts past the first is always practice."""
    is_trial: bool = False
    """The maker is trying a level from the editor. Such a run neither waits nor is recorded."""
    is_late: bool = False
    """The run was begun after the day whose game it is, so it adds to no streak."""

    @property
    def mode(self) -> Mode:
        mode = self.game.load().modes[self.mode_name]
        return next((old for old in mode.earlier if old.rules.version == self.rules_version), mode)

    @property
    def title(self) -> str:
        """Such as `Breakout Arcade`."""
        return f"{self.game.title} {self.mode_name.title()}"

    def plain(self) -> "Setup":
        """This setup without what was chosen for one run only."""
        if self.daily is None and self.rival is None:
            version = None if self.to_beat is None else self.rules_version
            return self._replace(is_practice=False, rules_version=version, start=1)
        return Setup(self.game, self.mode_name, level=self.level)

    def against(self, rival: Recording) -> "Setup":
        """A race against a recording of this game and mode, on its seed."""
        game, mode_name, _, level, rules_version = self[:5]
        setup = Setup(game, mode_name, rival.seed, level, rules_version, rival=rival)
        return setup._replace(start=rival.start, is_practice=rival.start > 1)

    def new_run(self) -> Run:
        seed = int.from_bytes(os.urandom(4)) if self.seed is None else self.seed
        recording = Recording(self.mode.rules, seed, Tape(), self.level)
        return Run(recording._replace(is_practice=self.is_practice, start=self.start))

    def status(self) -> Status:
        return {"game": self.game.name, "mode": self.mode_name, "seed": self.seed}
