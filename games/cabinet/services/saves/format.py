"""A save as text. docs/reference.md gives the format, and version 1 is read as well."""

import json
from typing import Any

from games.cabinet.services.saves.document import (
    FROM_VERSION_1,
    Counted,
    Entry,
    Record,
    Save,
    Totals,
    Tries,
)
from games.core.errors import CoinlessError
from games.core.shallow_json import read_json

VERSION = 2
LARGEST = 10**15
LONGEST_STREAK = 10_000
FAULTS = (ValueError, TypeError, KeyError, AttributeError)
"""What reading a part that has the wrong shape may raise."""


class UnreadableSaveError(CoinlessError):
    """The message completes "The save ..."."""


class NewerSaveError(UnreadableSaveError): ...


def encode(save: Save) -> str:
    records = {
        slot: {
            "top": [entry._asdict() for entry in record.top],
            "level": record.level,
            "totals": {device: totals._asdict() for device, totals in record.by_device.items()},
            "best_run": record.best_run,
        }
        for slot, record in save.records.items()
    }
    return json.dumps(
        {
            "version": VERSION,
            "device": save.device,
            "records": records,
            "days": {game: sorted(days) for game, days in save.days.items()},
            "counted": {run: [stamp, *totals] for run, (stamp, totals) in save.counted.items()},
            "bests": save.bests,
            "tries": save.tries,
            "choices": save.choices,
        }
    )


def decode(text: str) -> Save:
    """Raises UnreadableSaveError unless all of it is sound."""
    try:
        document = read_json(text.lstrip("\ufeff"))
        version = whole(document["version"])
        if version > VERSION:
            raise NewerSaveError("is from a newer Coinless")
        choices = {name: _text(value) for name, value in document["choices"].items()}
        read_record = _record if version == VERSION else old_record
        records = {slot: read_record(**fields) for slot, fields in document["records"].items()}
        if version < VERSION:
            streaks = document.get("streaks", {}).items()
            days = {game: old_days(**each) for game, each in streaks}
            return Save("", records, days, {}, choices).note_bests_of_records()
        days = {game: frozenset(map(whole, days)) for game, days in document["days"].items()}
        counted = {run: counted_of(*fields) for run, fields in document["counted"].items()}
        bests = {key: whole(best) for key, best in document.get("bests", {}).items()}
        tries = {key: Tries(*map(whole, each)) for key, each in document.get("tries", {}).items()}
        save = Save(_text(document["device"]), records, days, counted, choices, bests, tries)
        return save.note_bests_of_records()
    except FAULTS as error:
        raise UnreadableSaveError("is damaged") from error


def _record(top: Any, level: Any, totals: Any, best_run: Any) -> Record:
    by_device = {device: totals_of(**fields) for device, fields in totals.items()}
    record = Record((), whole(level), by_device, _text(best_run))
    return record.with_entries(*(entry_of(**fields) for fields in top))


def old_record(top: Any, level: Any = 0, best_run: Any = "", **totals: Any) -> Record:
    """A record of version 1. Its totals are named after its oldest line."""
    entries = [entry_of(**fields) for fields in top]
    device = f"{FROM_VERSION_1}{min((entry.stamp for entry in entries), default=0)}"
    record = Record((), whole(level), {device: totals_of(**totals)}, _text(best_run))
    return record.with_entries(*entries)


def old_days(day: Any, length: Any) -> frozenset[int]:
    """Version 1 kept only the latest streak."""
    return frozenset(range(max(whole(day) + 1 - min(whole(length), LONGEST_STREAK), 0), day + 1))


def entry_of(score: Any, initials: Any, date: Any, speed: Any, stamp: Any, ticks: Any = 0) -> Entry:
    return Entry(
        whole(score), _text(initials)[:3], _text(date)[:10], *map(whole, (speed, stamp, ticks))
    )


def totals_of(**fields: Any) -> Totals:
    return Totals(**{name: whole(value) for name, value in fields.items()})


def counted_of(stamp: Any, *totals: Any) -> Counted:
    return Counted(whole(stamp), Totals(*map(whole, totals)))


def whole(value: Any) -> int:
    if type(value) is not int or not 0 <= value < LARGEST:
        raise ValueError(value)
    return value


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
