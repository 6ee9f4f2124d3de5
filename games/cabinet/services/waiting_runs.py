"""Sees that every run is either waiting to be continued or counted in the records, and not both.

Each game and mode has one place for a waiting run, and another for practice. They are stored apart
from the save, which is written only when something in it changes.
"""

from collections.abc import Sequence
from contextlib import suppress

from games.cabinet.services.notices import Notices
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.storage import Storage
from games.cabinet.services.waiting_run import (
    WaitingRun,
    decode_waiting,
    encode_waiting,
    salvage_day,
    salvage_result,
    waiting_key,
)
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError, StorageError
from games.core.rush import RUSH
from games.engine.game import Game


class WaitingRuns:
    def __init__(
        self, storage: Storage, saves: Saves, notices: Notices, games: Sequence[Game]
    ) -> None:
        self._storage = storage
        self._saves = saves
        self._notices = notices
        self._places = {
            waiting_key(game, mode_name, is_practice): (game, mode_name, is_practice)
            for game in games
            for mode_name in game.mode_names
            for is_practice in (False, True)
        }
        self._stored: dict[str, WaitingRun | None] = {}
        self._written: dict[str, WaitingRun] = {}
        """What this window last put in each place, or took from it to continue."""
        self._unstored: dict[str, WaitingRun] = {}
        """The runs, by their ids, whose place in storage has yet to be brought up to date."""
        self._dropped: set[str] = set()
        self.refresh()

    @property
    def is_stored(self) -> bool:
        return not self._unstored

    def all(self) -> list[WaitingRun]:
        """The runs that can be continued, the latest first."""
        runs = [run for run in (*self._stored.values(), *self._unstored.values()) if run]
        by_place = {run.key: run for run in runs if not self._is_over(run)}
        return sorted(by_place.values(), key=lambda run: -run.time)

    def of(self, setup: Setup) -> WaitingRun | None:
        """The run that waits in a game and mode. A real one comes before practice."""
        runs = (r for r in self.all() if (r.game, r.mode_name) == (setup.game, setup.mode_name))
        return min(runs, key=lambda run: run.is_practice, default=None)

    def take(self, run: WaitingRun) -> WaitingRun:
        """The latest state of a waiting run, to be continued here. Raises CoinlessError."""
        self._saves.refresh()
        self.refresh()
        for each in self.all():
            if each.result.run_id == run.result.run_id:
                self._written[each.key] = each
                return each
        raise CoinlessError("it has been finished in another window")

    def keep(self, run: WaitingRun) -> None:
        """Let a run wait. If another window has had it counted, its record is updated instead."""
        run_id = run.result.run_id
        self._dropped.discard(run_id)
        self._keep_streak(run)
        for other in list(self._unstored.values()):
            if other.key == run.key and other.result.run_id != run_id and not self._is_over(run):
                self._displace(other)
        self._unstored[run_id] = run
        self.store()

    def finish(self, run: WaitingRun) -> None:
        """Count a run that is over or given up. It waits until that has been stored."""
        self._count_earlier_try(run)
        self._end(run)
        self._unstored[run.result.run_id] = run
        self.store()

    def refresh(self) -> None:
        """Take in what other windows have stored, and store whatever could not be stored before."""
        self.store()
        for key in self._places:
            with suppress(StorageError):
                self._read(key)

    def store(self) -> None:
        for run_id, run in list(self._unstored.items()):
            with suppress(StorageError):
                if self._store(run):
                    del self._unstored[run_id]

    def _is_over(self, run: WaitingRun) -> bool:
        return run.result.run_id in self._dropped or self._saves.has_counted(run.result.run_id)

    def _end(self, run: WaitingRun) -> None:
        if run.counts:
            self._count(run)
        else:
            self._dropped.add(run.result.run_id)

    def _count(self, run: WaitingRun) -> None:
        self._keep_streak(run)
        self._saves.count(run.result, run.link, day=run.tried_day)

    def _keep_streak(self, run: WaitingRun) -> None:
        """A try that waits is sure to be counted, so the streak need not wait for that."""
        if run.counts and run.daily is not None and not run.is_late:
            self._saves.mark_day(run.game, run.daily)

    def _count_earlier_try(self, run: WaitingRun) -> None:
        """A try that was left waiting came first, so it must be counted before a later one."""
        if run.tried_day is None or self._is_over(run):
            return
        self._saves.refresh()
        self.refresh()
        for other in self.all():
            is_alike = (other.key, other.tried_day) == (run.key, run.tried_day)
            if is_alike and other.result.run_id != run.result.run_id and not self._is_over(run):
                self._displace(other)

    def _displace(self, run: WaitingRun) -> None:
        if not self._is_over(run):
            self._end(run)
            if run.counts and run.result.score:
                self._notices.show(f"Your earlier score of {run.result.score} is in the records.")

    def _catch_up_record(self, run: WaitingRun | None) -> None:
        """A run that was continued in two windows may have been counted with the lower score."""
        is_counted = run and run.counts and self._saves.has_counted(run.result.run_id)
        if run and is_counted and run.result.score > self._saves.counted_score(run.result.run_id):
            self._count(run)

    def _store(self, run: WaitingRun) -> bool:
        """Bring a run's place up to date, and tell whether that is done. Raises StorageError."""
        self._saves.refresh()
        self._catch_up_record(run)
        old, is_over = self._read(run.key), self._is_over(run)
        if old and old.result.run_id != run.result.run_id:
            if is_over:
                return True
            self._displace(old)
            if old.counts and not self._saves.is_stored:
                return False  # The old run keeps the place until its result is safe.
        elif old and old.result.score > run.result.score and old != self._written.get(run.key):
            run = old  # Another window has continued the same run, and done better.
        is_cleared = is_over and (self._saves.is_stored or not run.counts)
        self._storage.write(run.key, "" if is_cleared else encode_waiting(run), is_precious=False)
        self._stored[run.key] = None if is_cleared else run
        if run is not old:
            self._written[run.key] = run
        return is_cleared or not is_over

    def _read(self, key: str) -> WaitingRun | None:
        text, self._stored[key] = self._storage.read(key), None
        try:
            self._stored[key] = decode_waiting(*self._places[key], text) if text else None
        except ValueError:
            self._set_aside(key, text)
        self._catch_up_record(self._stored[key])
        return self._stored[key]

    def _set_aside(self, key: str, text: str) -> None:
        """Free a place whose run cannot be read, and count its score if that much is sound."""
        name = self._storage.set_aside(key, text)
        if result := salvage_result(text):
            day = salvage_day(text) if self._places[key][1] == RUSH else None
            self._saves.count(result, link="", day=day)
        self._storage.write(key, "")
        fate = "Its score is in the records" if result else f"It is kept as {name}"
        self._notices.alert(
            f"A waiting run of {self._places[key][0].title} is damaged, or from a newer "
            f"Coinless. {fate}. Start a new game."
        )
