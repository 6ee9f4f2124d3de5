"""One game from its first tick, with everything needed to play it again."""

from typing import NamedTuple

from games.core.clock import seconds
from games.core.controls import IDLE, Controls
from games.core.levels import Level
from games.core.rules import Rules
from games.core.tape import Tape, check_controls
from games.core.world import Event, Outcome, World

FULL_SPEED = 100
LONGEST_RUN_TICKS = seconds(4 * 60 * 60)

Status = dict[str, str | int | None]
"""What the outside is told of a run: see Status in docs/reference.md."""


class Claim(NamedTuple):
    """How a link says that its run ends. Only playing the tape shows whether that is true."""

    score: int
    outcome: Outcome | None


class Recording(NamedTuple):
    """All that a link holds."""

    rules: Rules
    seed: int
    tape: Tape
    level: Level | None = None
    """The player's own level, which takes the place of the built-in ones."""
    speed: int = FULL_SPEED
    """The game's speed in percent. It sets how often a tick is played, and nothing in the rules."""
    is_practice: bool = False
    by: str = ""
    """The initials of whoever played, if they have set any."""
    claim: Claim | None = None
    start: int = 1
    """The level that the run starts at. Only practice starts past the first."""
    is_bot: bool = False
    """A program played it."""

    def signed(self, world: World, by: str) -> "Recording":
        """This recording with the result of the world that it leads to, ready to be sent."""
        return self._replace(by=by, claim=Claim(world.score, world.outcome))

    def belies(self, end: World) -> bool:
        """Whether playing the tape has led to something other than what the link says."""
        truth = (end.score, end.outcome, end.tick)
        return self.claim is not None and truth != (*self.claim, self.tape.ticks)

    def new_world(self) -> World:
        """The world before the first tick."""
        if self.level and self.rules.levels:
            return self.rules.levels.new_world(self.seed, self.level.plan)
        if self.start > 1 and self.rules.new_world_at:
            return self.rules.new_world_at(self.seed, self.start)
        return self.rules.new_world(self.seed)

    def status(self, world: World) -> Status:
        return {
            "game": self.rules.game,
            "mode": self.rules.mode,
            "seed": self.seed,
            "tick": world.tick,
            "score": world.score,
            "lives": world.lives,
            "level": world.level,
            "outcome": world.outcome,
        }


class Run:
    """A world that is being played, and the recording that grows with it."""

    def __init__(self, recording: Recording, world: World | None = None) -> None:
        """A recording that is not empty comes with the world that its tape leads to."""
        self.recording = recording
        self.tape = recording.tape
        self.world = world or recording.new_world()
        self._checked = IDLE

    def step(self, controls: Controls) -> list[Event]:
        """Play and record one tick. Raises ControlsError if a link could not hold the controls."""
        if controls is not self._checked:
            check_controls(self.recording.rules.scheme, controls)
            self._checked = controls
        if self.world.outcome is None:
            self.tape.append(controls)
        return self.world.step(controls)
