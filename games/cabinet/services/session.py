"""A run that a person is playing: its rival, its rewinding, and its way into the records."""

from games.cabinet.services.saves.document import Entry
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.waiting_runs import WaitingRuns
from games.cabinet.setup import Setup
from games.core.controls import Controls
from games.core.run import Run
from games.core.timeline import Rewinder, Timeline
from games.core.world import Event, World


class Session:
    def __init__(
        self,
        saves: Saves,
        waiting_runs: WaitingRuns,
        setup: Setup,
        run: Run,
        rival: Timeline | None = None,
    ) -> None:
        """`rival` is given only for a run that has been brought back, and has caught up with it."""
        self.setup = setup
        self.run = run
        self.rival = rival or (Timeline(setup.rival) if setup.rival else None)
        self.record_before = saves.record(setup)
        self.entry: Entry | None = None
        """The run's line in the top ten, once it has one."""
        self.is_paused = False
        self._saves = saves
        self._waiting_runs = waiting_runs
        self._rewinder = Rewinder(run) if setup.is_practice else None
        self._is_closed = False

    @property
    def world(self) -> World:
        return self.run.world

    @property
    def is_running(self) -> bool:
        return not (self.is_paused or self.world.outcome)

    def step(self, controls: Controls) -> list[Event]:
        events = self.run.step(controls)
        if self._rewinder:
            self._rewinder.note()
        if self.world.outcome:
            self.close()
        return events

    def rewind(self, ticks: int) -> bool:
        """Take a practice run back. Tells whether it moved; `world` is then another object."""
        if not (self._rewinder and self._rewinder.go_back(ticks)):
            return False
        self._is_closed = False
        if not self.world.tick:
            self._waiting_runs.forget(self.setup.game)
        return True

    def keep(self) -> None:
        """Store the run as it stands, so that it can be continued."""
        if self.world.tick and not self._is_closed:
            self._waiting_runs.keep(self.setup, self.run.recording)

    def close(self) -> None:
        """The run is over or given up: it counts, and cannot be continued."""
        if self.world.tick and not self._is_closed:
            self._is_closed = True
            self._waiting_runs.forget(self.setup.game)
            if not self.setup.is_practice:
                self.entry = self._saves.add(self.setup, self.run)

    def sign(self, initials: str) -> None:
        if self.entry:
            self.entry = self.entry._replace(initials=initials)
            self._saves.sign(self.setup, self.entry)
