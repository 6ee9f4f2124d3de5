"""Measures how hard each Arcade mode is, by letting its autopilot play as a person would.

python -m tools.balance [--runs N] [GAME ...]
"""

import argparse
from statistics import median

from games.catalog import GAMES
from games.core.clock import as_time, seconds
from games.core.skill import HUMAN
from games.core.world import World
from games.engine.game import Mode

PATIENCE_TICKS = seconds(3600)


def play(mode: Mode, seed: int) -> World:
    assert mode.new_skilled_pilot
    world = mode.rules.new_world(seed)
    pilot = mode.new_skilled_pilot(world, HUMAN)
    while not world.outcome and world.tick < PATIENCE_TICKS:
        world.step(pilot.controls())
    return world


def table_row(title: str, worlds: list[World]) -> str:
    ticks, levels = sorted(w.tick for w in worlds), sorted(w.level for w in worlds)
    cells = (
        title,
        f"{sum(level > 1 for level in levels)} of {len(worlds)}",
        f"{as_time(int(median(ticks)))} ({as_time(ticks[0])} to {as_time(ticks[-1])})",
        f"{median(levels):g} ({levels[0]} to {levels[-1]})",
        f"{sum(bool(world.outcome) for world in worlds)} of {len(worlds)}",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*")
    parser.add_argument("--runs", type=int, default=20, help="seeds from 0; default: %(default)s")
    options = parser.parse_args()
    print("| Game | First level cleared | Length: median (range) | Level reached | Ended |")
    print("|---|---|---|---|---|")
    for game in GAMES:
        if game.name in options.names or not options.names:
            mode = game.load().modes["arcade"]
            print(table_row(game.title, [play(mode, seed) for seed in range(options.runs)]))


if __name__ == "__main__":
    main()
