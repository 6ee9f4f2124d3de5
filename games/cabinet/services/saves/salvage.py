"""Finds what is sound in a damaged save. It looks for pieces, since the whole may not be JSON."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from games.cabinet.services.saves.document import Record, Save, Tries
from games.cabinet.services.saves.format import (
    FAULTS,
    counted_of,
    entry_of,
    old_days,
    old_record,
    totals_of,
    whole,
)
from games.core.shallow_json import read_json

_SLOT = r'"((?:own-\w{8}/)?\w{1,30}/[\w@]{1,30})"\s?:\s?\{'
_FLAT_OBJECT = r"\{[^{}]{0,300}\}"
_NAME = r'"([\w/-]{1,40})"\s?:\s?'
_TOTALS = ("plays", "wins", "ticks", "points")


def salvage(text: str) -> Save:
    text, save = " ".join(text.split()).replace("{ ", "{"), Save()
    _, *pieces = re.split(_SLOT, text)
    for slot, piece in zip(pieces[::2], pieces[1::2], strict=True):
        record = _record(piece)
        if record.top or record.by_device:
            save.records[slot] = record
    for game, days in re.findall(_NAME + r"\[([\d, ]+)\]", _section(text, "days")):
        save.days[game] = frozenset(int(day) for day in re.findall(r"\d{1,9}", days))
    for game, streak in _objects(_NAME, text.partition('"streaks"')[2]):
        with suppress(*FAULTS):
            save.days[game] = old_days(**streak)
    for run_id, fields in re.findall(_NAME + r"(\[[\d, ]{9,99}\])", _section(text, "counted")):
        with suppress(*FAULTS):
            save.counted[run_id] = counted_of(*read_json(fields))
    save.choices = dict(re.findall(_NAME + r'"([\w %-]{0,200})"', text.partition('"choices"')[2]))
    for key, best in re.findall(
        r'"([\w/@-]{1,60})"\s?:\s?(\d{1,14})\s?(?:,|$)', _section(text, "bests")
    ):
        save.note_best(key, int(best))
    for key, fields in re.findall(_NAME + r"(\[[\d, ]{7,99}\])", _section(text, "tries")):
        with suppress(*FAULTS):
            save.tries[key] = Tries(*map(whole, read_json(fields)))
    return save.note_bests_of_records()


def _section(text: str, name: str) -> str:
    return text.partition(f'"{name}"')[2].partition("}")[0]


def _objects(before: str, text: str) -> Iterator[tuple[str, Any]]:
    """Each sound object with none inside it, and what `before` found in front of it."""
    for name, found in re.findall(f"{before}({_FLAT_OBJECT})", text):
        with suppress(ValueError):
            yield name, read_json(found)


def _record(piece: str) -> Record:
    """If the next record's name is damaged, the piece runs on into it. That part is left out."""
    body, _, rest = piece.partition('"best_run"')
    body = '"top"'.join(body.split('"top"')[:2])
    link = re.match(r'\s?:\s?"(run=[\w*-]+)"', rest)
    numbers = {name: int(n) for name, n in re.findall(r'"(\w+)"\s?:\s?(\d{1,14})\s?[,}]', body)}
    entries, by_device = [], {}
    for _, fields in _objects("()", body):
        with suppress(*FAULTS):
            entries.append(entry_of(**fields))
    for device, fields in _objects(_NAME, body):
        with suppress(*FAULTS):
            by_device[device] = totals_of(**fields)
    record = Record((), numbers.get("level", 0), by_device, link[1] if link else "")
    if re.search(r'"level"\s?:[^{]*"(plays|points)"', body):  # Version 1 has its totals bare.
        totals = {name: numbers.get(name, 0) for name in _TOTALS}
        top = [entry._asdict() for entry in entries]
        return old_record(top, record.level, record.best_run, **totals)
    return record.with_entries(*entries)
