"""A game for a program to play, and a run for it to step through."""

from collections.abc import Iterator
from copy import deepcopy
from math import isfinite
from numbers import Integral, Real
from os import PathLike
from typing import Literal, Self

from games.api.picture import Picture, picture_of
from games.api.sources import chosen_setup, replay_from
from games.cabinet.setup import Setup
from games.core.box import clamp
from games.core.controls import ALL_WAYS, Controls, Scheme, Way
from games.core.errors import ControlsError
from games.core.links.codec import write_run
from games.core.run import LONGEST_RUN_TICKS, Recording, Run
from games.core.tape import AIMS, Tape
from games.core.things import Grid, Thing
from games.core.world import Outcome
from games.hosts.address import site_address

Move = Literal["up", "left", "down", "right"]

BOT = "BOT"
_WAYS = {way.name.lower(): way for way in ALL_WAYS}


def moves_of(scheme: Scheme) -> tuple[str, ...]:
    return tuple(name for name, way in _WAYS.items() if way in scheme.holds + scheme.taps)


def signed_by_bot(run: Run) -> Recording:
    return run.recording.signed(run.world, BOT)._replace(is_bot=True)


class _Watched:
    """All that can be seen of a run."""

    def __init__(self, setup: Setup, run: Run) -> None:
        self._setup = setup
        self._run = run
        self._content = setup.game.load()

    def __repr__(self) -> str:
        return f"<{self.name} {self.mode}, seed {self.seed}: {self.score} at tick {self.tick}>"

    @property
    def name(self) -> str:
        return self._setup.game.name

    @property
    def mode(self) -> str:
        return self._setup.mode_name

    @property
    def seed(self) -> int:
        return self._run.recording.seed

    @property
    def tick(self) -> int:
        """There are 60 in a second."""
        return self._run.world.tick

    @property
    def score(self) -> int:
        return self._run.world.score

    @property
    def lives(self) -> int:
        return self._run.world.lives

    @property
    def level(self) -> int:
        return self._run.world.level

    @property
    def outcome(self) -> Outcome | None:
        return self._run.world.outcome

    def things(self) -> list[Thing]:
        """All that a player could see now."""
        return self._content.things(self._run.world) if self._content.things else []

    def grid(self) -> Grid | None:
        """The maze, in a game that has one."""
        return self._content.grid(self._run.world) if self._content.grid else None

    def picture(self) -> Picture:
        return picture_of(self._setup, self._run.world)

    def copy(self) -> "Game":
        """A game that goes on from here by itself, for trying moves out."""
        recording = self._run.recording._replace(tape=deepcopy(self._run.tape))
        return Game(self._setup, Run(recording, deepcopy(self._run.world)))


class Game(_Watched):
    """A game that moves only when it is stepped. `coinless.start` makes one."""

    def __init__(self, setup: Setup, run: Run, last_tick: int = LONGEST_RUN_TICKS) -> None:
        super().__init__(setup, run)
        self._last_tick = last_tick
        self._scheme = run.recording.rules.scheme
        self._last_way: Way | None = None

    @property
    def is_over(self) -> bool:
        """The game has ended, or has lasted as long as it may. A link holds four hours."""
        world = self._run.world
        return world.outcome is not None or world.tick >= self._last_tick

    @property
    def moves(self) -> tuple[str, ...]:
        """The values of `move` that this game takes."""
        return moves_of(self._scheme)

    def step(
        self,
        move: Move | str | None = None,
        *,
        aim: float | None = None,
        act: bool = False,
        ticks: int = 1,
    ) -> None:
        """Play one tick, or several with the same controls. A hop or an order is given once.

        Raises ControlsError for a control that the game does not take.
        """
        controls = self._controls(move, aim, act)
        is_whole = type(ticks) is int or (isinstance(ticks, Integral) and type(ticks) is not bool)
        if not is_whole or ticks < 1:
            raise ControlsError(f"ticks is {ticks!r}, but must be a whole number from 1")
        run, world = self._run, self._run.world
        for _ in range(min(int(ticks), self._last_tick - world.tick)):
            if world.outcome is not None:
                return
            run.step(controls)
            if controls.tapped:
                controls = Controls(controls.held, None, controls.act, controls.aim)

    def _controls(self, move: object, aim: object, act: object) -> Controls:
        scheme, way = self._scheme, _WAYS.get(move) if isinstance(move, str) else None
        is_held, is_tapped = way in scheme.holds, way in scheme.taps
        if move is not None and not (is_held or is_tapped):
            raise self._refusal(f"does not take move={move!r}")
        if act and not scheme.acts:
            raise self._refusal("does not take act")
        place = None if aim is None else self._aim(aim, move)
        is_tapped &= not (is_held and way is self._last_way)  # A key that stays down.
        self._last_way = way
        return Controls(way if is_held else None, way if is_tapped else None, bool(act), place)

    def _aim(self, aim: object, move: object) -> int:
        if not self._scheme.aims:
            raise self._refusal("does not take aim")
        if move is not None:
            raise self._refusal("does not take aim and move together")
        if not (isinstance(aim, Real) and isfinite(aim)):
            raise self._refusal(f"needs a number for aim, not {aim!r}")
        return clamp(round(float(aim)), 0, AIMS - 1)

    def _refusal(self, cause: str) -> ControlsError:
        scheme, moves = self._scheme, " or ".join(map(repr, self.moves))
        taken = (
            [f"move={moves}"] * bool(moves) + ["aim=x"] * scheme.aims + ["act=True"] * scheme.acts
        )
        return ControlsError(f"{self.name} ({self.mode}) {cause}; it takes {', '.join(taken)}")

    def copy(self) -> "Game":
        twin = super().copy()
        twin._last_way = self._last_way
        return twin

    def link(self) -> str:
        """The run so far, marked as a bot's. It starts with COINLESS_URL, if that is set."""
        return f"{site_address()}#{write_run(signed_by_bot(self._run))}"


class Replay(_Watched):
    """Someone's run. A `for` loop over it gives it again after each tick."""

    def __init__(self, setup: Setup, recording: Recording) -> None:
        super().__init__(setup, Run(recording._replace(tape=Tape())))
        self.by = recording.by
        self.is_bot = recording.is_bot
        self._length = recording.tape.ticks
        self._controls = recording.tape.read()

    @property
    def is_over(self) -> bool:
        return self.outcome is not None or self.tick >= self._length

    def step(self) -> None:
        if not self.is_over:
            self._run.step(next(self._controls))

    def __iter__(self) -> Iterator[Self]:
        while not self.is_over:
            self.step()
            yield self


def start(
    game: str,
    mode: str | None = None,
    seed: int | None = None,
    level: str | PathLike[str] | None = None,
) -> Game:
    """Begin a game. The mode is Classic or the level's own, and the seed random, unless given.

    `level` is a level's file or link. Raises CoinlessError, which names the cause.
    """
    setup = chosen_setup(game, mode, None if seed is None else str(seed), level)
    return Game(setup, setup.new_run())


def replay(link: str | PathLike[str]) -> Replay:
    """Open a run's link or file at its first tick. Raises CoinlessError."""
    return Replay(*replay_from(link))
