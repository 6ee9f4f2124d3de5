"""Keeps the save in step with the host's storage, and with any other window's changes to it."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from zlib import crc32

from games.cabinet.services.saves.document import (
    Entry,
    Record,
    Save,
    Streak,
    UnreadableSaveError,
    decode,
    encode,
)
from games.cabinet.setup import Setup
from games.core.errors import StorageError
from games.core.links.codec import write_run
from games.core.run import LONGEST_RUN_TICKS, Run
from games.engine.game import Game
from games.engine.host import Host

KEY = "save"
INITIALS = "initials"
NO_INITIALS = "YOU"
LONGEST_KEPT_RUN = 100_000
"""The longest link that a record keeps, in characters. A browser gives a site about 5,000,000."""


def _slot(setup: Setup) -> str:
    """A player's own level has a record to itself, which follows its text and not its name."""
    own = f"own-{_checksum(setup.level.text)}/" if setup.level else ""
    return f"{own}{setup.game.name}/{setup.mode_name}"


def _checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'replace')):08x}"


def _link(run: Run) -> str:
    link = write_run(run.recording) if run.tape.ticks <= LONGEST_RUN_TICKS else ""
    return link if len(link) <= LONGEST_KEPT_RUN else ""


class Saves:
    """Trouble with storage is told to the player once, and never stops play."""

    def __init__(self, host: Host, tell: Callable[[str], None]) -> None:
        self._host = host
        self._tell = tell
        self._save = Save()
        self._is_ahead = False
        """Some change is in memory alone. The next one tries to store it again."""
        self.refresh()

    @property
    def choices(self) -> Mapping[str, str]:
        return self._save.choices

    def record(self, setup: Setup) -> Record:
        return self._save.records.get(_slot(setup), Record())

    def streak(self, game: Game) -> Streak:
        return self._save.streaks.get(game.name, Streak())

    def best_in_any_mode(self, game_name: str) -> int:
        records = self._save.records.items()
        return max((r.score for slot, r in records if slot.startswith(f"{game_name}/")), default=0)

    def choose(self, choices: Mapping[str, str]) -> None:
        with self._changing():
            self._save.choices.update(choices)

    def add(self, setup: Setup, run: Run) -> Entry | None:
        """Count a run that is over. Give its line in the top ten, if it has earned one."""
        world = run.world
        with self._changing():
            old = self.record(setup)
            stamp = max([time.time_ns() // 10**6, *(entry.stamp + 1 for entry in old.top)])
            initials = self.choices.get(INITIALS, NO_INITIALS)[:3]
            entry = Entry(
                world.score, initials, time.strftime("%Y-%m-%d"), run.recording.speed, stamp
            )
            new = self._save.records[_slot(setup)] = Record(
                top=old.with_entries(entry).top if world.score else old.top,
                level=max(old.level, world.level),
                plays=old.plays + 1,
                wins=old.wins + (world.outcome == "won"),
                ticks=old.ticks + world.tick,
                points=old.points + world.score,
                best_run=_link(run) if world.score > old.score else old.best_run,
            )
            game, daily = setup.game, setup.daily
            if daily is not None and world.outcome:
                self._save.streaks[game.name] = self.streak(game).extended(daily)
        return entry if entry in new.top else None

    def sign(self, setup: Setup, entry: Entry) -> None:
        """Put new initials on an entry, and use them from now on."""
        with self._changing():
            self._save.records[_slot(setup)] = self.record(setup).with_entries(entry)
            self._save.choices[INITIALS] = entry.initials

    def exported(self) -> str:
        self.refresh()
        return encode(self._save)

    def take_in(self, text: str) -> None:
        """Add an exported save to this one, or raise UnreadableSaveError and change nothing."""
        imported = decode(text)
        with self._changing():
            self._save = self._save.merged(imported)

    def refresh(self) -> bool:
        """Take in what another window has stored. Tells whether it is safe to store over it."""
        try:
            text = self._host.read_text(KEY)
            stored = Save() if text is None else self._read(text)
        except StorageError as error:
            self._fail(error)
            return False
        self._save = stored.merged(self._save) if self._is_ahead else self._save.merged(stored)
        return True

    def _read(self, text: str) -> Save:
        try:
            return decode(text)
        except UnreadableSaveError as fault:
            aside = f"{KEY}-aside-{_checksum(text)}"
            self._host.write_text(aside, text)
            self._host.write_text(KEY, encode(self._save))
            self._tell(f"Your save {fault}. It is kept as {aside}, and a new one is begun.")
            return Save()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._host.lock_storage():
            may_store = self.refresh()
            yield
            try:
                if may_store:
                    self._host.write_text(KEY, encode(self._save))
                    self._is_ahead = False
            except StorageError as error:
                self._fail(error)

    def _fail(self, error: StorageError) -> None:
        if not self._is_ahead:
            self._tell(f"Scores will not be kept: {error}.")
        self._is_ahead = True
