"""A run that a person is playing: its rival, its rewinding, and its way into the records."""

import os
from contextlib import suppress
from typing import NamedTuple

from games.cabinet.services.rivalry import Standing, challenge_of, standing_of
from games.cabinet.services.saves.document import Entry
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.sharing import Sendable
from games.cabinet.services.waiting_run import WaitingRun, has_been_played, waiting_run_of
from games.cabinet.services.waiting_runs import WaitingRuns
from games.cabinet.services.winnings import Winnings
from games.cabinet.setup import Setup
from games.core.controls import Controls
from games.core.links.codec import write_run
from games.core.links.envelope import LinkError
from games.core.run import Run
from games.core.timeline import Rewinder, Timeline
from games.core.world import Event, World


class Progress(NamedTuple):
    """A waiting run that has been replayed as far as it had got."""

    run_id: str
    own: Timeline
    rival: Timeline | None


class Session:
    def __init__(
        self,
        saves: Saves,
        waiting_runs: WaitingRuns,
        setup: Setup,
        progress: Progress | None = None,
    ) -> None:
        self.setup = setup
        self.run = Run(progress.own.recording, progress.own.world) if progress else setup.new_run()
        self.run_id = progress.run_id if progress else os.urandom(8).hex()
        self.rival = progress.rival if progress else Timeline(setup.rival) if setup.rival else None
        self.record_before = saves.record(setup)
        self.winnings = Winnings(saves, setup, self.run)
        self.is_paused = False
        self._saves = saves
        self._waiting_runs = waiting_runs
        marks = progress.own.marks if progress else ()
        self._rewinder = Rewinder(self.run, marks) if setup.is_practice else None
        self._rival_link: str | None = None
        self._kept_tick = self.world.tick
        self._has_waited = progress is not None
        self._is_closed = False
        if self.world.outcome:
            self.close()

    @property
    def world(self) -> World:
        return self.run.world

    @property
    def is_running(self) -> bool:
        return not (self.is_paused or self.is_over)

    @property
    def is_over(self) -> bool:
        """The game has ended, or the player has chosen to finish it."""
        return self._is_closed or self.world.outcome is not None

    @property
    def is_at_stake(self) -> bool:
        """To end the run now would cut short something that the player has begun."""
        return has_been_played(self.run) and not (self._is_closed or self.setup.is_trial)

    @property
    def counts(self) -> bool:
        return has_been_played(self.run) and not (self.setup.is_practice or self.setup.is_trial)

    @property
    def entry(self) -> Entry | None:
        """The run's line in the top ten, once it has one."""
        return self._saves.entry_of(self.setup, self.run_id)

    @property
    def target(self) -> Standing | None:
        """The run to beat: a challenge, or a rival as far as that has been played."""
        if self.rival:
            return standing_of(self.rival.world, self.rival.recording.by)
        return challenge_of(self.setup)

    def for_sending(self) -> Sendable:
        """The run as it is shared."""
        by, target = self._saves.initials, self.target
        recording = self.run.recording.signed(self.world, by)
        return Sendable(self.setup, recording, standing_of(self.world, by), target)

    def note_speed(self, percent: int) -> None:
        """A run is marked with the slowest speed at which any of it was played."""
        if percent < self.run.recording.speed:
            self.run.recording = self.run.recording._replace(speed=percent)

    def step(self, controls: Controls) -> list[Event]:
        events = self.run.step(controls)
        self.winnings.note_tick()
        if self._rewinder:
            self._rewinder.note()
        if self.world.outcome:
            self.close()
        return events

    def rewind(self, ticks: int) -> bool:
        """Take a practice run back. Tells whether it moved; `world` is then another object."""
        if not (self._rewinder and self._rewinder.go_back(ticks)):
            return False
        self._is_closed, self._kept_tick = False, -1
        if self.rival:
            self.rival.seek(self.world.tick)
            while self.rival.is_seeking:
                self.rival.step()
        return True

    def keep(self) -> None:
        """Store the run as it stands, so that it can be continued."""
        if self.is_at_stake and self.world.tick != self._kept_tick:
            self._kept_tick, self._has_waited = self.world.tick, True
            self._waiting_runs.keep(self._as_waiting_run(is_hurried=True))

    def close(self) -> None:
        """The run is over or given up: it enters the records, and cannot be continued."""
        if not self._is_closed and (self.is_at_stake or self._has_waited):
            self.winnings.store()
            self._waiting_runs.finish(self._as_waiting_run(is_hurried=False))
        self._is_closed = True

    def _as_waiting_run(self, is_hurried: bool) -> WaitingRun:
        """A run that has outgrown a link cannot be continued, but its score is still kept."""
        link = ""
        with suppress(LinkError):
            link = write_run(self.run.recording.signed(self.world, ""), is_hurried)
            if self.setup.rival and not self._rival_link:
                self._rival_link = write_run(self.setup.rival, is_hurried=True)
        return waiting_run_of(self.run_id, self.setup, self.run, link, self._rival_link)
