"""The links of the runs in the top tens, as far as a budget allows. A score always comes first."""

import json
from collections.abc import Mapping
from contextlib import suppress

from games.cabinet.services.saves.document import Entry, Save
from games.cabinet.services.storage import KEPT_RUNS, Storage
from games.core.errors import StorageError
from games.core.shallow_json import read_json

VERSION = 1
BUDGET = 500_000
"""The most characters that are kept, which is a tenth of what a browser gives a site."""


def name_of(entry: Entry) -> str:
    return f"{entry.stamp}-{entry.score}"


def read_kept_runs(storage: Storage) -> dict[str, str]:
    with suppress(StorageError, ValueError):
        match read_json(storage.read(KEPT_RUNS)):
            case {"version": 1, "links": dict(links)}:
                return {name: link for name, link in links.items() if isinstance(link, str)}
    return {}


def keep_runs(storage: Storage, save: Save, new: Mapping[str, str]) -> None:
    """Keep every first place, then every second place and so on, until the budget is spent."""
    links, kept, room = read_kept_runs(storage) | dict(new), {}, BUDGET
    places = [each for record in save.records.values() for each in enumerate(record.top)]
    for _, entry in sorted(places, key=lambda each: each[0]):
        link = links.get(name_of(entry), "")
        if 0 < len(link) <= room:
            kept[name_of(entry)], room = link, room - len(link)
    storage.try_to_write(KEPT_RUNS, json.dumps({"version": VERSION, "links": kept}) if kept else "")
