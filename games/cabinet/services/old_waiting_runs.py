"""Brings over the waiting runs of version 1, which kept one for each game and not its score."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress

from games.cabinet.services.notices import Notices
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.storage import Storage, checksum
from games.cabinet.services.waiting_run import WaitingRun, open_run, read_extras, waiting_run_of
from games.cabinet.services.waiting_runs import WaitingRuns
from games.core.errors import StorageError
from games.core.links.envelope import LinkError
from games.core.run import Run
from games.core.shallow_json import read_json
from games.core.timeline import Timeline
from games.engine.game import Game


def migrate_waiting_runs(
    storage: Storage,
    saves: Saves,
    waiting_runs: WaitingRuns,
    notices: Notices,
    games: Sequence[Game],
) -> Iterator[None]:
    """Each run has to be replayed, so this yields after every few milliseconds of work."""
    for game in games:
        key = f"unfinished-{game.name}"
        with suppress(StorageError):
            if not (text := storage.read(key)):
                continue
            try:
                run = yield from _replayed(game, text)
            except (ValueError, LinkError):
                name = storage.set_aside(key, text)
                notices.alert(
                    f"A waiting run of {game.title} is damaged. It is kept as {name}. "
                    "Start a new game."
                )
            else:
                is_displaced = any(
                    each.key == run.key and each.time > run.time for each in waiting_runs.all()
                )
                (waiting_runs.finish if is_displaced else waiting_runs.keep)(run)
            if waiting_runs.is_stored and saves.is_stored:
                storage.write(key, "")


def _replayed(game: Game, text: str) -> Generator[None, None, WaitingRun]:
    match read_json(text):
        case {"version": 1, "time": float(when), "run": str(link)} as note:
            extras = read_extras(note)
        case _:
            raise ValueError(text)
    setup, recording = open_run(game, link, *extras)
    timeline = Timeline(recording)
    timeline.seek(timeline.length)
    timeline.catch_up()
    while timeline.is_seeking:
        yield
        timeline.catch_up()
    run = Run(recording, timeline.world)
    return waiting_run_of(checksum(text), setup, run, link, extras[-1])._replace(time=when)
