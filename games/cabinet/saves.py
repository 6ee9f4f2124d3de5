"""The player's save: one versioned JSON document, the same on every host."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from games.engine.errors import StorageError
from games.engine.host import Host
from games.engine.run import Run, Setup

KEY = "save"
VERSION = 1


class Record(NamedTuple):
    """What has been done in one game and mode."""

    score: int = 0
    level: int = 0
    plays: int = 0
    wins: int = 0
    ticks: int = 0


class UnreadableError(Exception):
    """The message completes "Your save ..."."""


def _slot(setup: Setup) -> str:
    """A player's own level has a record to itself, which follows its text and not its name."""
    own = f"own-{_checksum(setup.level.text)}/" if setup.level else ""
    return f"{own}{setup.game.name}/{setup.mode_name}"


def _checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'replace')):08x}"


def _decode(text: str) -> tuple[dict[str, Record], dict[str, str]]:
    try:
        save: Any = json.loads(text)
        if save["version"] > VERSION:
            raise UnreadableError("is from a newer Coinless")
        records = {slot: Record(**record) for slot, record in save["records"].items()}
        choices = {name: str(value) for name, value in save.get("choices", {}).items()}
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise UnreadableError("is damaged") from error
    if not all(type(n) is int and 0 <= n < 10**12 for record in records.values() for n in record):
        raise UnreadableError("is damaged")
    return records, choices


class Saves:
    """Trouble with storage is told to the player, and never stops play."""

    def __init__(self, host: Host, tell: Callable[[str], None]) -> None:
        self._host = host
        self._tell = tell
        self._records: dict[str, Record] = {}
        self.choices: dict[str, str] = {}
        """Whatever the player has set, by name. A reader falls back on its default for the rest."""
        self._in_step = True
        try:
            self._load()
        except StorageError as error:
            self._fall_behind(error)

    def record(self, setup: Setup) -> Record:
        return self._records.get(_slot(setup), Record())

    def best_in_any_mode(self, game_name: str) -> int:
        records = self._records.items()
        return max((r.score for slot, r in records if slot.startswith(f"{game_name}/")), default=0)

    def add(self, run: Run) -> None:
        def count_run() -> None:
            world, old = run.world, self.record(run.setup)
            self._records[_slot(run.setup)] = Record(
                score=max(old.score, world.score),
                level=max(old.level, world.level),
                plays=old.plays + 1,
                wins=old.wins + (world.outcome == "won"),
                ticks=old.ticks + world.tick,
            )

        self._change(count_run)

    def choose(self, choices: Mapping[str, str]) -> None:
        self._change(lambda: self.choices.update(choices))

    def _change(self, change: Callable[[], None]) -> None:
        """Make a change on top of what another window may have saved meanwhile."""
        try:
            try:
                if self._in_step:
                    self._load()
            finally:
                change()
            if self._in_step:
                self._store()
        except StorageError as error:
            self._fall_behind(error)

    def _load(self) -> None:
        text = self._host.read_text(KEY)
        if text is None:
            return
        try:
            self._records, self.choices = _decode(text)
        except UnreadableError as fault:
            aside = f"{KEY}-aside-{_checksum(text)}"
            self._host.write_text(aside, text)
            self._store()
            self._tell(f"Your save {fault}. It is kept as {aside}, and a new one is begun.")

    def _store(self) -> None:
        records = {slot: record._asdict() for slot, record in self._records.items()}
        save = {"version": VERSION, "records": records, "choices": self.choices}
        self._host.write_text(KEY, json.dumps(save, indent=1))

    def _fall_behind(self, error: StorageError) -> None:
        self._in_step = False
        self._tell(f"Scores will not be kept: {error}.")
