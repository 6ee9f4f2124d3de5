"""A run that can be continued, and its stored form. docs/reference.md gives the format."""

import json
import re
import time
from contextlib import suppress
from typing import Any, NamedTuple

from games.cabinet.services.links import read_link, read_replay, write_link
from games.cabinet.services.saves.document import Result
from games.cabinet.services.saves.format import whole
from games.cabinet.services.saves.store import slot_of
from games.cabinet.setup import Setup
from games.core.run import Recording, Run
from games.core.rush import RUSH
from games.core.shallow_json import read_json
from games.engine.game import Game

VERSION = 2
LAST_DAY = 1_000_000


class WaitingRun(NamedTuple):
    """It carries its result so far, so that it can be named or counted without being replayed."""

    game: Game
    mode_name: str
    is_practice: bool
    result: Result
    counts: bool
    """The run belongs in the records: it is no practice, and the player did something."""
    time: float
    link: str
    is_seeded: bool
    daily: int | None
    to_beat: int | None
    rival: str | None
    challenge: str = ""
    """The link of a generated challenge that the run answers."""
    is_late: bool = False

    @property
    def tried_day(self) -> int | None:
        """The day of which the run is a try. A daily game of release 1.0 was in another mode."""
        return self.daily if self.mode_name == RUSH else None

    @property
    def key(self) -> str:
        return waiting_key(self.game, self.mode_name, self.is_practice)

    @property
    def name(self) -> str:
        mode = self.mode_name.title() + " practice" * self.is_practice
        return f"{self.game.title} {mode}, score {self.result.score}"

    def opened(self) -> tuple[Setup, Recording]:
        """Raises LinkError."""
        extras = (self.is_seeded, self.daily, self.to_beat, self.rival)
        setup, recording = open_run(self.game, self.link, *extras)
        challenge = read_link([self.game], self.challenge)
        challenger = challenge.challenger if challenge else None
        return setup._replace(challenger=challenger, is_late=self.is_late), recording


def waiting_key(game: Game, mode_name: str, is_practice: bool) -> str:
    return f"waiting-{game.name}-{mode_name}{'-practice' * is_practice}"


def open_run(
    game: Game,
    link: str,
    is_seeded: bool,
    daily: int | None,
    to_beat: int | None,
    rival: str | None,
) -> tuple[Setup, Recording]:
    setup, recording = read_replay([game], link)
    return setup._replace(
        seed=recording.seed if is_seeded else None,
        daily=daily,
        to_beat=to_beat,
        rival=read_replay([game], rival)[1] if rival else None,
    ), recording


def has_been_played(run: Run) -> bool:
    """A mouse that merely lies over the field is no sign of a player, unless it has scored."""
    return run.tape.has_presses or (run.tape.has_aim and run.world.score > 0)


def result_of(run_id: str, setup: Setup, run: Run) -> Result:
    world, speed = run.world, run.recording.speed
    has_won = world.outcome == "won"
    return Result(run_id, slot_of(setup), world.score, world.level, world.tick, has_won, speed)


def waiting_run_of(run_id: str, setup: Setup, run: Run, link: str, rival: str | None) -> WaitingRun:
    result = result_of(run_id, setup, run)
    counts = has_been_played(run) and not setup.is_practice
    return WaitingRun(
        *(setup.game, setup.mode_name, setup.is_practice, result, counts, time.time()),
        *(link, setup.seed is not None, setup.daily, setup.to_beat, rival),
        write_link(setup) if setup.challenger else "",
        setup.is_late,
    )


def encode_waiting(run: WaitingRun) -> str:
    names = WaitingRun._fields[WaitingRun._fields.index("counts") :]
    fields = {name: getattr(run, name) for name in names}
    return json.dumps({"version": VERSION, "result": run.result._asdict(), **fields})


def read_extras(note: Any) -> tuple[bool, int | None, int | None, str | None]:
    """The fields that both versions have besides the link. Raises ValueError."""
    match note:
        case {
            "daily": int() | None as daily,
            "to_beat": int() | None as to_beat,
            "rival": str() | None as rival,
        } if 0 <= (daily or 0) < LAST_DAY:
            return bool(note.get("is_seeded")), daily, to_beat, rival
    raise ValueError(note)


def decode_waiting(game: Game, mode_name: str, is_practice: bool, text: str) -> WaitingRun:
    """Raises ValueError."""
    match read_json(text):
        case {
            "version": 2,
            "result": fields,
            "counts": bool(counts),
            "time": float(when),
            "link": str(link),
        } as note:
            result, extras = _read_result(fields), read_extras(note)
            newer = str(note.get("challenge", "")), bool(note.get("is_late"))
            return WaitingRun(
                game, mode_name, is_practice, result, counts, when, link, *extras, *newer
            )
    raise ValueError(text)


def salvage_result(text: str) -> Result | None:
    """The result in a damaged note, if that part is sound and belongs in the records."""
    if found := re.match(r'\{"version": 2, "result": (\{[^{}]*\}), "counts": true', text):
        with suppress(ValueError):
            return _read_result(read_json(found[1]))
    return None


def salvage_day(text: str) -> int | None:
    """The day whose game a damaged note holds, if that part is sound."""
    found = re.search(r'"daily": ([0-9]{1,6}),', text)
    return int(found[1]) if found else None


def _read_result(fields: Any) -> Result:
    match fields:
        case {"run_id": str(run_id), "slot": str(slot), "has_won": bool(has_won)}:
            score, level, ticks, speed = (
                whole(fields.get(name)) for name in ("score", "level", "ticks", "speed")
            )
            return Result(run_id, slot, score, level, ticks, has_won, speed)
    raise ValueError(fields)
