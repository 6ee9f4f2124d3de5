"""Each game's run in progress, stored every few seconds so that closing the arcade loses little.

It is kept apart from the save, which is written only when something in it changes.
"""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from games.cabinet.services.links import read_replay
from games.cabinet.setup import Setup
from games.core.errors import StorageError
from games.core.links.codec import write_run
from games.core.links.envelope import ALTERED, NEWER, LinkError
from games.core.run import Recording
from games.core.shallow_json import read_json
from games.engine.game import Game
from games.engine.host import Host

VERSION = 1
LAST_DAY = 1_000_000


def _key(game: Game) -> str:
    return f"unfinished-{game.name}"


class WaitingRuns:
    """Storage that fails here is not reported: the save has done that already."""

    def __init__(self, host: Host, games: Sequence[Game]) -> None:
        self._host = host
        self._games = games
        self._rival: tuple[Recording | None, str | None] = (None, None)

    def keep(self, setup: Setup, recording: Recording) -> None:
        with suppress(StorageError, LinkError):
            if setup.rival is not self._rival[0]:
                self._rival = (setup.rival, setup.rival and write_run(setup.rival, is_hurried=True))
            note = {
                "version": VERSION,
                "time": time.time(),
                "run": write_run(recording, is_hurried=True),
                "is_seeded": setup.seed is not None,
                "daily": setup.daily,
                "to_beat": setup.to_beat,
                "rival": self._rival[1],
            }
            self._host.write_text(_key(setup.game), json.dumps(note), is_precious=False)

    def forget(self, game: Game) -> None:
        with suppress(StorageError):
            self._host.write_text(_key(game), "", is_precious=False)

    def has(self, game: Game) -> bool:
        return bool(self._note(game))

    def latest(self) -> Game | None:
        times = {game: note["time"] for game in self._games if (note := self._note(game))}
        return max(times, key=times.__getitem__, default=None)

    def read(self, game: Game) -> tuple[Setup, Recording]:
        """The game's waiting run. Raises LinkError."""
        note = self._note(game)
        if not note:
            raise LinkError("it has been finished elsewhere")
        if note["version"] != VERSION:
            raise LinkError(NEWER)
        match note:
            case {
                "run": str(run),
                "daily": int() | None as daily,
                "to_beat": int() | None as to_beat,
                "rival": str() | None as rival,
            } if 0 <= (daily or 0) < LAST_DAY:
                setup, recording = read_replay(self._games, run)
                setup = setup._replace(
                    seed=recording.seed if note.get("is_seeded") else None,
                    daily=daily,
                    to_beat=to_beat,
                    rival=read_replay(self._games, rival)[1] if rival else None,
                )
                return setup, recording
        raise LinkError(ALTERED)

    def _note(self, game: Game) -> dict[str, Any]:
        with suppress(StorageError, ValueError):
            match read_json(self._host.read_text(_key(game)) or "null"):
                case {"version": int(), "time": float()} as note:
                    return dict(note)
        return {}
