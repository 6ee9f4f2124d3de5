"""Keeps the levels that the player has made."""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from games.cabinet.services.saves.format import FAULTS, whole
from games.cabinet.services.storage import Storage
from games.cabinet.services.stored import Stored
from games.core.rng import SEEDS
from games.core.shallow_json import read_json

KEY, VERSION = "levels", 1
_ENTRY = re.compile(r'\{\s*"id"\s*:(?:"(?:[^"\\]|\\.)*+"|[^{}"])*+\}')
"""Each level is read by itself, so that damage to one costs no other."""


class Clearing(NamedTuple):
    """The maker's best win."""

    checksum: str
    """That of the level as it then was, without its name."""
    score: int
    ticks: int
    seed: int


class MadeLevel(NamedTuple):
    id: str
    game: str
    name: str
    text: str
    clearing: Clearing | None = None


Levels = dict[str, MadeLevel]


def new_id() -> str:
    return os.urandom(4).hex()


def levels_in(text: str) -> list[MadeLevel]:
    """The sound levels in what is stored, or in an exported save."""
    levels = []
    for entry in _ENTRY.findall(text):
        with suppress(*FAULTS):
            level = MadeLevel(**read_json(entry))
            if level.clearing:
                checksum, *numbers = level.clearing
                clearing = Clearing(str(checksum), *map(whole, numbers))
                level = level._replace(clearing=clearing if clearing.seed in SEEDS else None)
            is_text = all(isinstance(part, str) for part in level[:4])
            if is_text and re.fullmatch("[0-9a-f]{8}", level.id):
                levels.append(level)
    return levels


class MyLevels(Stored[Levels]):
    """Storage is not read until a level is asked for."""

    def __init__(self, storage: Storage, alert: Callable[[str], None]) -> None:
        super().__init__(storage, {})
        self._alert = alert
        self._stored_text = ""

    def of(self, game_name: str) -> list[MadeLevel]:
        """The newest first."""
        self.refresh()
        return [level for level in reversed(self._current.values()) if level.game == game_name]

    def find(self, level_id: str) -> MadeLevel | None:
        self.refresh()
        return self._current.get(level_id)

    def put(self, level: MadeLevel) -> None:
        self._change(lambda levels: levels.update({level.id: level}))

    def delete(self, level: MadeLevel) -> None:
        self._change(lambda levels: levels.pop(level.id, None))

    def take_in(self, imported: list[MadeLevel]) -> None:
        """Add another device's levels. One that differs from its namesake here comes as a copy."""
        self.refresh()
        for level in imported:
            twin = next((own for own in self._current.values() if own.text == level.text), None)
            if twin is None:
                self.put(level._replace(id=new_id()) if level.id in self._current else level)
            elif level.clearing and not twin.clearing:
                self.put(twin._replace(clearing=level.clearing))

    def added_to(self, exported_save: str) -> str:
        self.refresh()
        levels = [level._asdict() for level in self._current.values()]
        return json.dumps(json.loads(exported_save) | {KEY: levels}) if levels else exported_save

    def _copy_of_stored(self) -> Levels:
        return dict(self._stored)

    def _write(self) -> None:
        self._storage.write(KEY, text := _encoded(self._current))
        self._stored_text = text

    def _read(self) -> None:
        text = self._storage.read(KEY)
        if text == self._stored_text:
            return
        self._stored = {level.id: level for level in levels_in(text)}
        if text and text != _encoded(self._stored):
            self._storage.set_aside(KEY, text)
            self._alert(
                "Your levels are damaged, or from a newer Coinless. The sound ones are kept."
            )
            self._changes.append(lambda _: None)
        self._stored_text = text


def _encoded(levels: Levels) -> str:
    return json.dumps({"version": VERSION, KEY: [level._asdict() for level in levels.values()]})
