"""The `main.py` of a page with a monkey in it."""

import gc
from collections.abc import Sequence

import js  # type: ignore[import-not-found]
import pyodide_js  # type: ignore[import-not-found]
from pyodide.ffi import create_proxy  # type: ignore[import-not-found]

from games.catalog import GAMES
from games.engine.host import HostEvent, Key
from games.hosts import open_host
from tools.endurance.monkey import Monkey, repeatable


def _through_the_page(events: Sequence[HostEvent]) -> list[HostEvent]:
    """Keys go in as the browser's own events. Gives the rest."""
    for event in events:
        if isinstance(event, Key):
            js.sendKey(event.code, event.down)
    return [event for event in events if not isinstance(event, Key)]


def _census(monkey: Monkey) -> str:
    gc.collect()
    return repr((monkey.ticks, pyodide_js._module.HEAPU8.length, len(gc.get_objects())))


async def run_monkey(names: Sequence[str], seed: int, spell_ticks: int) -> None:
    host = open_host()
    with repeatable(seed):
        monkey = Monkey(host, [game for game in GAMES if game.name in names], seed, spell_ticks)
        monkey.may_reopen = False  # A new arcade would take the old one's leaks away.
        js.census = create_proxy(lambda: _census(monkey))
        while (now_ms := await host.next_frame()) is not None:
            monkey.act()
            monkey.host.events = _through_the_page(monkey.host.events)
            monkey.arcade.loop.frame(now_ms)
