"""Carries an own level over a reload: in the address if it fits there, and otherwise in storage."""

import json
import re
from contextlib import suppress

from games.cabinet.services.links import write_level, write_link
from games.cabinet.services.own_levels import with_level
from games.cabinet.services.storage import Storage, checksum
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError
from games.core.shallow_json import read_json

VERSION = 1
LONGEST_ADDRESS = 2000
LOADED, VISITED = "level", "visited-level"
"""The slots of a game's last file and of any other level, so that no link replaces a file."""


def address_of(setup: Setup) -> str:
    """A title screen's link. A level that is too long for it is named by its checksum."""
    if not setup.level:
        return write_link(setup)
    return _short_link(setup) or f"{write_link(setup)}&own={checksum(setup.level.text)}"


def _short_link(setup: Setup) -> str:
    link = write_level(setup)
    return link if len(link) < LONGEST_ADDRESS else ""


class KeptLevels:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def keep(self, setup: Setup, slot: str = VISITED) -> None:
        level = setup.level
        if level and not _short_link(setup) and not self._find(setup, checksum(level.text), LOADED):
            note = {"version": VERSION, "name": level.name, "text": level.text}
            self._storage.try_to_write(f"{slot}-{setup.game.name}", json.dumps(note))

    def restored(self, setup: Setup, fragment: str) -> Setup | None:
        """The setup with the level that its link names, if any. None if that level is not here."""
        named = re.search(r"&own=([0-9a-f]{8})", fragment)
        if not named:
            return setup
        if kept := self._find(setup, named[1], LOADED) or self._find(setup, named[1], VISITED):
            name, text = kept
            with suppress(CoinlessError):
                found = with_level(setup, name, text.encode("utf-8", "replace"))
                return setup._replace(mode_name=found.mode_name, level=found.level)
        return None

    def _find(self, setup: Setup, wanted: str, slot: str) -> tuple[str, str] | None:
        """The name and text in a slot, if the text has this checksum."""
        with suppress(CoinlessError, ValueError):
            match read_json(self._storage.read(f"{slot}-{setup.game.name}")):
                case {"name": str(name), "text": str(text)} if checksum(text) == wanted:
                    return name, text
        return None
