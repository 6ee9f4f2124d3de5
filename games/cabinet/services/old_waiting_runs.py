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
                others = (r for r in waiting_runs.all() if r.result.run_id != run.result.run_id)
                is_displaced = any(r.key == run.key and r.time > run.time for r in others)
                (waiting_runs.finish if is_displaced else waiting_runs.keep)(run)
            if waiting_runs.is_stored and saves.is_stored and storage.read(key) == text:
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
    # A window that still runs version 1 stores its run again as it goes on. A seed that was drawn
    # for this run alone tells that it is the same one.
    has_own_seed = setup.seed is None and not setup.rival
    run_id = checksum(f"{game.name}/{setup.mode_name}/{recording.seed}" if has_own_seed else text)
    return waiting_run_of(run_id, setup, run, link, extras[-1])._replace(time=when)
