"""What a save holds, how a run is counted in it, and how two saves become one."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.core.run import FULL_SPEED

TOP = 10
NO_INITIALS = "YOU"
MOST_COUNTED = 200
"""So many of the latest runs are remembered, so that none of them is counted twice."""
FROM_VERSION_1 = "version-1-"
"""The start of the name of totals from a save that did not know which device made them."""


class Entry(NamedTuple):
    """A line of a top ten."""

    score: int
    initials: str
    date: str
    """The player's own day, as `2026-01-31`."""
    speed: int
    """The game's speed, in percent."""
    stamp: int
    """When the entry was made, in milliseconds. It tells entries apart."""
    ticks: int = 0
    """How long the run took. It is 0 in an entry from a save of version 1."""

    @property
    def rank(self) -> tuple[int, bool, int, int]:
        """Sorts the best first: by score, then by time, then by age."""
        return -self.score, not self.ticks, self.ticks, self.stamp


class Totals(NamedTuple):
    """What one device has counted. Each figure only ever grows."""

    plays: int = 0
    wins: int = 0
    ticks: int = 0
    points: int = 0

    def merged(self, other: "Totals") -> "Totals":
        return Totals(*map(max, self, other))


class Record(NamedTuple):
    """What has been done in one game and mode."""

    top: tuple[Entry, ...] = ()
    level: int = 0
    by_device: Mapping[str, Totals] = {}
    best_run: str = ""
    """The link of the run with the highest score, unless that was too long to keep."""

    @property
    def score(self) -> int:
        return self.top[0].score if self.top else 0

    @property
    def totals(self) -> Totals:
        return Totals(*map(sum, zip(*self.by_device.values(), strict=True)))

    def with_entries(self, *entries: Entry) -> "Record":
        """Of two with one stamp the higher stays, or else a signed one, or else the later."""
        ranked = sorted((*self.top, *entries), key=lambda e: (e.score, e.initials != NO_INITIALS))
        by_stamp = {entry.stamp: entry for entry in ranked}
        ranked = sorted(by_stamp.values(), key=lambda entry: entry.rank)
        return self._replace(top=tuple(ranked[:TOP]))

    def merged(self, newer: "Record") -> "Record":
        """Each device's totals count once, so merging the same record again changes nothing."""
        by_device = dict(self.by_device)
        for device, totals in newer.by_device.items():
            name = self._own_name_for(device, newer)
            by_device[name] = totals.merged(by_device.get(name, totals))
        top = self.with_entries(*newer.top).top
        holders = (each for each in (self, newer) if each.top and each.top[0].rank == top[0].rank)
        best_run = next((each.best_run for each in holders if each.best_run), "")
        return Record(top, max(self.level, newer.level), by_device, best_run)

    def _own_name_for(self, device: str, other: "Record") -> str:
        """Two records of version 1 that share a line of the top ten are the same history."""
        if device in self.by_device or not device.startswith(FROM_VERSION_1):
            return device
        is_related = {entry.stamp for entry in self.top} & {entry.stamp for entry in other.top}
        old = (
            n for n in self.by_device if n.startswith(FROM_VERSION_1) and n not in other.by_device
        )
        return next(old, device) if is_related else device


class Result(NamedTuple):
    """What a run has come to, whether it is over, given up or still waiting."""

    run_id: str
    slot: str
    """The name of the record that the run belongs in."""
    score: int
    level: int
    ticks: int
    has_won: bool
    speed: int


class Counted(NamedTuple):
    """What a run has added to its record so far."""

    stamp: int
    totals: Totals


class Tries(NamedTuple):
    """What has been done at one game of one day."""

    stamp: int
    """That of the first try, which is the day's score."""
    score: int
    speed: int
    best: int
    """The highest score of all the tries."""

    def merged(self, other: "Tries") -> "Tries":
        first = min(self, other, key=lambda each: (each.stamp, -each.score, each.speed))
        return first._replace(best=max(self.best, other.best))


@dataclass
class Save:
    device: str = ""
    """A random name, under which this device's totals are counted."""
    records: dict[str, Record] = field(default_factory=dict)
    days: dict[str, frozenset[int]] = field(default_factory=dict)
    """For each game, the days since 1970 on which that day's game was played."""
    counted: dict[str, Counted] = field(default_factory=dict)
    choices: dict[str, str] = field(default_factory=dict)
    """Whatever the player has set. Each reader checks its own, and falls back on a default."""
    bests: dict[str, int] = field(default_factory=dict)
    """What medals go by: the best at full speed of each record, and of each `feat/game/key`."""
    tries: dict[str, Tries] = field(default_factory=dict)
    """By `game/day`."""

    def merged(self, newer: "Save") -> "Save":
        """Every score of both, with the device and the choices of the newer where they differ."""
        records = {
            slot: self.records.get(slot, Record()).merged(record)
            for slot, record in newer.records.items()
        }
        days = {game: days | self.days.get(game, days) for game, days in newer.days.items()}
        counted = {
            run_id: Counted(new.stamp, new.totals.merged(self.counted.get(run_id, new).totals))
            for run_id, new in newer.counted.items()
        }
        return Save(
            newer.device or self.device,
            self.records | records,
            self.days | days,
            _latest(self.counted | counted),
            self.choices | newer.choices,
            self.bests | {key: max(n, self.bests.get(key, n)) for key, n in newer.bests.items()},
            self.tries | {key: t.merged(self.tries.get(key, t)) for key, t in newer.tries.items()},
        )

    def note_best(self, key: str, value: int) -> None:
        if value > self.bests.get(key, 0):
            self.bests[key] = value

    def note_bests_of_records(self) -> "Save":
        """A save from before there were medals earns them by its top tens."""
        for slot, record in self.records.items():
            for entry in record.top:
                self.note_best(slot, entry.score * earns_medals(slot, entry.speed))
        return self

    def note_try(self, key: str, result: Result) -> None:
        """Call this once the run has been counted."""
        stamp = self.counted[result.run_id].stamp
        tries = Tries(stamp, result.score, result.speed, result.score)
        self.tries[key] = tries.merged(self.tries.get(key, tries))

    def take_in(self, imported: "Save") -> None:
        """Add another device's save. Its runs do not crowd out those that are remembered here."""
        both = self.merged(imported)
        theirs = {run: each for run, each in imported.counted.items() if run not in self.counted}
        own = {run: both.counted.get(run, each) for run, each in self.counted.items()}
        self.records, self.days, self.choices = both.records, both.days, both.choices
        self.bests, self.tries = both.bests, both.tries
        self.counted = _latest(theirs | own)

    def count(self, result: Result, entry: Entry, link: str) -> None:
        """A run that has been counted before adds only what it has gained since."""
        old = self.records.get(result.slot, Record())
        taken = {each.stamp for each in old.top} | {each.stamp for each in self.counted.values()}
        free = next(stamp for stamp in itertools.count(entry.stamp) if stamp not in taken)
        stamp, before = self.counted.get(result.run_id, Counted(free, Totals()))
        now = before.merged(Totals(1, int(result.has_won), result.ticks, result.score))
        so_far = old.by_device.get(self.device, Totals())
        totals = Totals(*(a + b - c for a, b, c in zip(so_far, now, before, strict=True)))
        entry = entry._replace(stamp=stamp)
        top = old.with_entries(entry).top if result.score > before.points else old.top
        self.records[result.slot] = Record(
            top,
            max(old.level, result.level),
            {**old.by_device, self.device: totals},
            link if top[:1] == (entry,) else old.best_run,
        )
        self.counted = _latest(self.counted | {result.run_id: Counted(stamp, now)})
        self.note_best(result.slot, result.score * earns_medals(result.slot, result.speed))


def earns_medals(slot: str, speed: int) -> bool:
    return speed == FULL_SPEED and not slot.startswith("own-")


def _latest(counted: dict[str, Counted]) -> dict[str, Counted]:
    return dict(list(counted.items())[-MOST_COUNTED:])
