"""Two players on one machine: their keys, their runs on one seed, and the tally of rounds."""

import os
from collections.abc import Sequence
from contextlib import suppress

from games.cabinet.services.rivalry import Standing, standing_of
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.sharing import Sendable
from games.cabinet.services.waiting_run import has_been_played, result_of
from games.cabinet.setup import Setup
from games.core.links.codec import write_run
from games.core.links.envelope import LinkError
from games.engine.actions import Action
from games.engine.bindings import name_of
from games.engine.control_hints import Hint
from games.engine.host import Key
from games.engine.input import Input

NAMES = ("1UP", "2UP")
_ORDER = (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT, Action.ACT)
_KEYS = ("KeyW KeyA KeyS KeyD Space", "ArrowUp ArrowLeft ArrowDown ArrowRight Enter")
SEAT_KEYS = [dict(zip(keys.split(), _ORDER, strict=True)) for keys in _KEYS]


def seat_of(key: Key, input_: Input) -> tuple[int, Action] | None:
    """Whose press this is, and what it does. The first gamepad to be used is the first player's."""
    if key.pad is None:
        return next(
            ((seat, keys[key.code]) for seat, keys in enumerate(SEAT_KEYS) if key.code in keys),
            None,
        )
    action = input_.bindings.action(key.code, in_menu=False)
    if action and action in _ORDER and key.pad in input_.pads[: len(NAMES)]:
        return input_.pads.index(key.pad), action
    return None


def has_pad(seat: int, input_: Input) -> bool:
    return seat < len(input_.pads) and input_.pads[seat] is not None


def seat_hint(seat: int, hint: Hint) -> str:
    """How a player plays by their half of the keyboard."""
    return hint.buttons.format_map(
        {action.value: name_of(code) for code, action in SEAT_KEYS[seat].items()}
    )


class Match:
    """One round. Its runs cannot wait to be continued, so they are counted as they go."""

    def __init__(self, saves: Saves, setup: Setup, tally: Sequence[int] = (0, 0)) -> None:
        self.setup = setup
        first = setup.new_run()
        self.runs = (first, setup._replace(seed=first.recording.seed).new_run())
        self._saves = saves
        self._tally_before = tally
        self.run_ids = [os.urandom(8).hex() for _ in NAMES]
        self._counted_ticks = [0] * len(NAMES)
        self._was_ended = False

    def end(self) -> None:
        """Stop the round where it stands. Whoever is ahead has won it."""
        self._was_ended = True

    @property
    def is_over(self) -> bool:
        return self._was_ended or all(run.world.outcome for run in self.runs)

    @property
    def standings(self) -> list[Standing]:
        return [standing_of(run.world, name) for run, name in zip(self.runs, NAMES, strict=True)]

    @property
    def winner(self) -> int | None:
        """The seat of whoever has won the round. None for a dead heat, or until it is over."""
        if not self.is_over:
            return None
        first, second = self.standings
        lead = first.lead_over(second)
        if not all(run.world.outcome for run in self.runs):
            lead = (lead[0], 0)  # A run that was cut short has no time to compare.
        return int(lead < (0, 0)) if lead != (0, 0) else None

    @property
    def tally(self) -> list[int]:
        """The rounds that each player has won, counting this one."""
        return [wins + (seat == self.winner) for seat, wins in enumerate(self._tally_before)]

    def chase(self, seat: int) -> str:
        """What a player who has finished is told of the other, who plays on."""
        other, gap = NAMES[1 - seat], self.runs[seat].world.score - self.runs[1 - seat].world.score
        return (
            f"{other} is {abs(gap):,} {'behind' if gap > 0 else 'ahead'}." if gap else "All square."
        )

    def for_sending(self, seat: int) -> Sendable:
        run = self.runs[seat]
        return Sendable(
            self.setup, run.recording.signed(run.world, NAMES[seat]), self.standings[seat]
        )

    def count(self) -> None:
        """Put both runs in the records as they stand. Doing so again adds only what is new."""
        for seat, run in enumerate(self.runs):
            if has_been_played(run) and run.world.tick > self._counted_ticks[seat]:
                self._counted_ticks[seat], link = run.world.tick, ""
                with suppress(LinkError):
                    link = write_run(self.for_sending(seat).recording)
                self._saves.count(result_of(self.run_ids[seat], self.setup, run), link, NAMES[seat])
