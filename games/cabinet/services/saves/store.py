"""Keeps the save in step with storage, and with any other window's changes to it."""

import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from games.cabinet.services.saves.document import NO_INITIALS, Entry, Record, Result, Save, Tries
from games.cabinet.services.saves.format import NewerSaveError, UnreadableSaveError, decode, encode
from games.cabinet.services.saves.kept_runs import keep_runs, name_of, read_kept_runs
from games.cabinet.services.saves.salvage import salvage
from games.cabinet.services.storage import Storage, aside_name, checksum
from games.cabinet.services.stored import Stored
from games.cabinet.setup import Setup
from games.core.errors import StorageError
from games.engine.game import Game

KEY, BACKUP = "save", "save-backup"
INITIALS = "initials"
SET_ASIDE = "set-aside"
"""The choice that names the latest save which could not be read."""
LONGEST_KEPT_RUN = 100_000
"""The longest link that a record keeps. A browser gives a site about 5,000,000 characters."""
_VERSION = re.compile("(?:@([0-9]{1,9}))?")
"""The end of a record's name. Version 1 of the rules is not named."""


def slot_of(setup: Setup) -> str:
    """Each version of the rules has a record to itself, and so has the text of an own level."""
    own = f"own-{checksum(setup.level.text)}/" if setup.level else ""
    return own + slot_named(setup.game, setup.mode_name, setup.mode.rules.version)


def slot_named(game: Game, mode_name: str, rules_version: int) -> str:
    return f"{game.name}/{mode_name}" + f"@{rules_version}" * (rules_version > 1)


class Saves(Stored[Save]):
    """What is read is merged with all that was read before, so no score that was seen is lost."""

    def __init__(self, storage: Storage, alert: Callable[[str], None]) -> None:
        super().__init__(storage, Save(device=os.urandom(6).hex()))
        self._alert = alert
        self._stored_text: str | None = None
        self._unreadable = ""
        """A save that could not be read, for as long as there is no room to set it aside."""
        self._new_links: dict[str, str] = {}
        self.refresh()

    @property
    def choices(self) -> Mapping[str, str]:
        return self._current.choices

    @property
    def initials(self) -> str:
        """The player's initials. Empty until they have set some."""
        return self.choices.get(INITIALS, "")[:3]

    def record(self, setup: Setup) -> Record:
        return self._current.records.get(slot_of(setup), Record())

    def highest_level(self, setup: Setup) -> int:
        """The furthest level that has been reached in a mode, under any version of its rules."""
        slot = slot_of(setup).partition("@")[0]
        records = self._current.records.items()
        return max((r.level for name, r in records if name.partition("@")[0] == slot), default=1)

    def days_played(self) -> frozenset[int]:
        """The days on which any of the day's games was played."""
        return frozenset().union(*self._current.days.values())

    def best(self, key: str) -> int:
        """The best at full speed of a record, or of a feat."""
        return self._current.bests.get(key, 0)

    def bests_by_rules(self, game: Game, mode_name: str) -> dict[int, int]:
        """A mode's best at full speed under each version of its rules that has a score."""
        slot, bests = slot_named(game, mode_name, 1), {}
        for key, best in self._current.bests.items():
            if best and key.startswith(slot) and (found := _VERSION.fullmatch(key, len(slot))):
                bests[int(found[1] or 1)] = best
        return bests

    def note_best(self, key: str, value: int) -> None:
        if value > self.best(key):
            self._change(lambda save: save.note_best(key, value))

    def tries(self, game: Game, day: int) -> Tries | None:
        return self._current.tries.get(f"{game.name}/{day}")

    def is_first_try(self, game: Game, day: int, run_id: str) -> bool:
        tries, counted = self.tries(game, day), self._current.counted.get(run_id)
        return bool(tries and counted and tries.stamp == counted.stamp)

    def has_counted(self, run_id: str) -> bool:
        return run_id in self._current.counted

    def counted_score(self, run_id: str) -> int:
        return self._current.counted[run_id].totals.points

    def entry_of(self, setup: Setup, run_id: str) -> Entry | None:
        """A run's line in the top ten, if it has one."""
        counted = self._current.counted.get(run_id)
        return next(
            (e for e in self.record(setup).top if counted and e.stamp == counted.stamp), None
        )

    def choose(self, choices: Mapping[str, str]) -> None:
        self._change(lambda save: save.choices.update(choices))

    def count(self, result: Result, link: str, initials: str = "", day: int | None = None) -> None:
        """Put a run in its record, and among the tries of any day whose game it was.

        To count it again adds only what it has gained.
        """
        now = time.time()
        stamp, date = int(now * 1000), time.strftime("%Y-%m-%d", time.localtime(now))
        entry = Entry(
            result.score,
            initials or self.initials or NO_INITIALS,
            date,
            result.speed,
            stamp,
            result.ticks,
        )
        kept_link = link if len(link) <= LONGEST_KEPT_RUN else ""

        def count(save: Save) -> None:
            save.count(result, entry, kept_link)
            if day is not None:
                save.note_try(f"{result.slot.partition('/')[0]}/{day}", result)
            stamp = save.counted[result.run_id].stamp
            self._new_links[name_of(entry._replace(stamp=stamp))] = kept_link

        self._change(count)

    def links_of(self, record: Record) -> dict[Entry, str]:
        """The link of each line of a top ten whose run has been kept."""
        links = read_kept_runs(self._storage) | self._new_links
        found = {entry: links.get(name_of(entry), "") for entry in record.top}
        if record.best_run:
            found |= dict.fromkeys(record.top[:1], record.best_run)
        return {entry: link for entry, link in found.items() if link}

    def mark_day(self, game: Game, day: int) -> None:
        def mark(save: Save) -> None:
            save.days[game.name] = save.days.get(game.name, frozenset()) | {day}

        if day not in self._current.days.get(game.name, ()):
            self._change(mark)

    def sign(self, initials: str, entry: Entry | None) -> None:
        """Put initials on an entry and on all that are unsigned, and use them from now on."""

        def signed(each: Entry) -> Entry:
            is_mine = each.initials == NO_INITIALS or each == entry
            return each._replace(initials=initials) if is_mine else each

        def sign(save: Save) -> None:
            save.choices[INITIALS] = initials
            for slot, record in save.records.items():
                save.records[slot] = record._replace(top=tuple(map(signed, record.top)))

        self._change(sign)

    def exported(self) -> str:
        self.refresh()
        return encode(self._current)

    def set_aside(self) -> str:
        """The latest save that could not be read, untouched. Empty if there is none."""
        if self._unreadable:
            return self._unreadable
        name = self.choices.get(SET_ASIDE, "")
        with suppress(StorageError):
            if re.fullmatch(f"{KEY}-aside-[0-9a-f]{{8}}", name):
                return self._storage.read(name)
        return ""

    def take_in(self, imported: Save) -> None:
        """Add another device's save to this one."""
        imported.choices.pop(SET_ASIDE, None)
        self._change(lambda save: save.take_in(imported))

    def _copy_of_stored(self) -> Save:
        return self._stored.merged(Save())

    def _read(self) -> None:
        text = self._storage.read(KEY)
        if text == self._stored_text:
            return
        if (backup := self._storage.read(BACKUP)) != text:
            with suppress(UnreadableSaveError):
                self._stored = self._stored.merged(decode(backup))
                # A window that still runs version 1 sets aside each save of ours that it meets.
                self._storage.try_to_write(aside_name(KEY, backup), "")
        try:
            self._stored = self._stored.merged(decode(text)) if text else self._stored
        except UnreadableSaveError as fault:
            self._recover(text, fault)
        self._stored_text = text

    def _recover(self, text: str, fault: UnreadableSaveError) -> None:
        if not isinstance(fault, NewerSaveError):
            # The sound copy has the last word on choices, and on a line that both have.
            self._stored = replace(salvage(text), device=self._stored.device).merged(self._stored)
        if text != self._unreadable:
            self._unreadable = text
            self._tell_of(fault)
        name = self._storage.set_aside(KEY, text)
        self._unreadable = ""
        self._changes.append(lambda save: save.choices.update({SET_ASIDE: name}))

    def _tell_of(self, fault: UnreadableSaveError) -> None:
        state = (
            "Your scores are back from what was sound"
            if self._stored.records
            else "A new one is begun"
        )
        self._alert(f"Your save {fault}. {state}. To keep the old file, export it from Settings.")

    def _write(self) -> None:
        text = encode(self._current)
        self._storage.write(KEY, text)
        self._stored_text = text
        self._storage.try_to_write(BACKUP, text)
        if self._new_links:
            keep_runs(self._storage, self._current, self._new_links)
            self._new_links = {}
