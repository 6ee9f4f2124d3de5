"""How time and memory grow with the size of a level or a replay. This part runs natively."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from time import perf_counter

from games.cabinet.services.links import read_replay
from games.cabinet.services.own_levels import with_level
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.assets import read_asset
from games.core.clock import seconds
from games.core.controls import IDLE, Controls, Way
from games.core.links.codec import write_run
from games.core.timeline import Timeline
from games.engine.game import Game
from games.leap.game import GAME as LEAP
from games.pacman.game import GAME as PACMAN
from tools.bench.lab import Figure

REPEATS = 5
ABOUT_TEN = 12


def _leap_level(times: int) -> str:
    """The first level, with copies of all but its trees a pixel further on each time."""
    rows = [line.split(",") for line in read_asset("levels/leap/0.lvl").split()]
    return "\n".join(
        ",".join([name, str(int(x) + copy * (name != "tree")), *rest])
        for copy in range(times)
        for name, x, *rest in rows
    )


def _pacman_board(times: int) -> str:
    """A square grid of pillars, with as many cells inside its border as so many built-in boards."""
    side = 2 + (round((26 * 28 * times) ** 0.5) | 1)
    middle = [("#" + "*#"[y % 2 == 0].join("*" * (side // 2))) + "#" for y in range(1, side - 1)]
    middle[0], middle[-1] = "#P" + middle[0][2:], "#oE" + middle[-1][3:]
    return "\n".join(["#" * side, *middle, "#" * side])


def _load_and_play(game: Game, text: str) -> None:
    world = with_level(Setup(game, seed=1), "level", text.encode()).new_run().world
    for _ in range(seconds(2)):
        world.step(IDLE)


def _link(times: int) -> str:
    """A frog that hops to and fro on the pavement, for so many times three minutes."""
    run = Setup(LEAP, seed=1).new_run()
    for tick in range(seconds(180 * times)):
        run.tape.append(IDLE if tick % 15 else Controls(tapped=(Way.LEFT, Way.RIGHT)[tick % 2]))
    return write_run(run.recording)


def _replay(link: str) -> None:
    Timeline(read_replay(GAMES, link)[1]).finish()


def _cost(job: Callable[[], None]) -> tuple[float, int]:
    """The least seconds of some tries, and the peak of bytes."""
    times = []
    for _ in range(REPEATS):
        start = perf_counter()
        job()
        times.append(perf_counter() - start)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def measure() -> list[Figure]:
    cases: dict[str, tuple[Callable[[str], None], Callable[[int], str]]] = {
        "A Shadow Leap level": (partial(_load_and_play, LEAP), _leap_level),
        "A PacMan board": (partial(_load_and_play, PACMAN), _pacman_board),
        "A replay": (_replay, _link),
    }
    figures = []
    for name, (job, make) in cases.items():
        usual, tenfold = (_cost(partial(job, make(times))) for times in (1, 10))
        time, memory = (large / small for small, large in zip(usual, tenfold, strict=True))
        measured = f"{time:.1f}× the time, {memory:.1f}× the memory"
        is_met = max(time, memory) <= ABOUT_TEN
        figures.append(Figure(f"{name} ten times the size", "about 10×", measured, is_met))
    return figures
