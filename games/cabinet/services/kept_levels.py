"""Keeps the own level that each game last had, so that a reload does not lose it."""

import json
import re
from contextlib import suppress

from games.cabinet.services.links import write_link
from games.cabinet.services.own_levels import with_level
from games.cabinet.services.storage import Storage, checksum
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError
from games.core.shallow_json import read_json

VERSION = 1


def address_of(setup: Setup) -> str:
    """A title screen's link. An own level is named by its checksum, and is not in the link."""
    return write_link(setup) + (f"&own={checksum(setup.level.text)}" if setup.level else "")


class KeptLevels:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def keep(self, setup: Setup) -> None:
        if level := setup.level:
            note = {"version": VERSION, "name": level.name, "text": level.text}
            self._storage.try_to_write(f"level-{setup.game.name}", json.dumps(note))

    def restored(self, setup: Setup, fragment: str) -> Setup | None:
        """The setup with the level that its link names, if any. None if that level is not here."""
        named = re.search(r"&own=([0-9a-f]{8})", fragment)
        if not named:
            return setup
        with suppress(CoinlessError, ValueError):
            match read_json(self._storage.read(f"level-{setup.game.name}")):
                case {"name": str(name), "text": str(text)} if checksum(text) == named[1]:
                    return with_level(setup, name, text.encode("utf-8", "replace"))
        return None
