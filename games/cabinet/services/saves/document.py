"""What a save holds, how it is written, and how two of them become one."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.core.errors import CoinlessError
from games.core.shallow_json import read_json

VERSION = 1
TOP = 10
LARGEST = 10**15


class UnreadableSaveError(CoinlessError):
    """The message completes "The save ..."."""


class Entry(NamedTuple):
    """A line of a top ten."""

    score: int
    initials: str
    date: str
    """The player's own day, as `2026-01-31`."""
    speed: int
    """The game's speed, in percent."""
    stamp: int
    """When it was made, in milliseconds. It tells entries apart, and the earlier wins a tie."""


class Record(NamedTuple):
    """What has been done in one game and mode."""

    top: tuple[Entry, ...] = ()
    level: int = 0
    plays: int = 0
    wins: int = 0
    ticks: int = 0
    points: int = 0
    best_run: str = ""
    """The link of the run with the highest score, unless that was too long to keep."""

    @property
    def score(self) -> int:
        return self.top[0].score if self.top else 0

    def with_entries(self, *entries: Entry) -> "Record":
        by_stamp = {entry.stamp: entry for entry in (*self.top, *entries)}
        ranked = sorted(by_stamp.values(), key=lambda entry: (-entry.score, entry.stamp))
        return self._replace(top=tuple(ranked[:TOP]))

    def merged(self, newer: "Record") -> "Record":
        """Totals take the larger, so that merging the same save twice changes nothing."""
        level, plays, wins, ticks, points = map(max, self[1:-1], newer[1:-1])
        best_run = max(self, newer, key=lambda record: record.score).best_run
        return Record(
            self.with_entries(*newer.top).top, level, plays, wins, ticks, points, best_run
        )


class Streak(NamedTuple):
    """Of daily challenges in one game."""

    day: int = 0
    """The last that was played, counted from 1970."""
    length: int = 0

    def length_on(self, day: int) -> int:
        """A streak stands until a whole day has been missed."""
        return self.length if day - self.day <= 1 else 0

    def extended(self, day: int) -> "Streak":
        return Streak(day, self.length_on(day) + 1) if day > self.day else self

    def merged(self, other: "Streak") -> "Streak":
        """Two that meet or overlap make one."""
        early, late = sorted((self, other))
        joined = early.length + late.day - early.day if late.day - late.length <= early.day else 0
        return Streak(late.day, max(late.length, joined))


@dataclass
class Save:
    records: dict[str, Record] = field(default_factory=dict)
    streaks: dict[str, Streak] = field(default_factory=dict)
    choices: dict[str, str] = field(default_factory=dict)
    """Whatever the player has set. Each reader checks its own, and falls back on a default."""

    def merged(self, newer: "Save") -> "Save":
        """Every score of both, and the choices of the newer where they differ."""
        records = {
            slot: self.records.get(slot, Record()).merged(record)
            for slot, record in newer.records.items()
        }
        streaks = {
            name: self.streaks.get(name, streak).merged(streak)
            for name, streak in newer.streaks.items()
        }
        return Save(self.records | records, self.streaks | streaks, self.choices | newer.choices)


def encode(save: Save) -> str:
    records = {
        slot: record._asdict() | {"top": [entry._asdict() for entry in record.top]}
        for slot, record in save.records.items()
    }
    streaks = {name: streak._asdict() for name, streak in save.streaks.items()}
    return json.dumps(
        {"version": VERSION, "records": records, "streaks": streaks, "choices": save.choices}
    )


def decode(text: str) -> Save:
    try:
        document = read_json(text.lstrip("\ufeff"))
        if _count(document["version"]) > VERSION:
            raise UnreadableSaveError("is from a newer Coinless")
        return Save(
            {slot: _record(**fields) for slot, fields in document["records"].items()},
            {name: _streak(**fields) for name, fields in document.get("streaks", {}).items()},
            {name: _text(value) for name, value in document["choices"].items()},
        )
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UnreadableSaveError("is damaged") from error


def _record(top: Any, best_run: Any = "", **totals: Any) -> Record:
    counts: dict[str, Any] = {name: _count(total) for name, total in totals.items()}
    record = Record(best_run=_text(best_run), **counts)
    return record.with_entries(*(_entry(**fields) for fields in top))


def _entry(score: Any, initials: Any, date: Any, speed: Any, stamp: Any) -> Entry:
    return Entry(_count(score), _text(initials)[:3], _text(date)[:10], _count(speed), _count(stamp))


def _streak(day: Any, length: Any) -> Streak:
    return Streak(_count(day), _count(length))


def _count(value: Any) -> int:
    if type(value) is not int or not 0 <= value < LARGEST:
        raise ValueError(value)
    return value


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
