"""Measures how hard each Arcade or Rush mode is, by letting its autopilot play as a person would.

python -m tools.balance [--mode M] [--runs N] [--medals] [GAME ...]
"""

import argparse
from statistics import median

from games.catalog import GAMES
from games.core.clock import as_time, seconds
from games.core.skill import EXPERT, HUMAN, NOVICE, Skill
from games.core.world import World
from games.engine.game import Game, Mode

PATIENCE_TICKS = seconds(1200)


def play(mode: Mode, seed: int, skill: Skill = HUMAN) -> World:
    assert mode.new_skilled_pilot
    world = mode.rules.new_world(seed)
    pilot = mode.new_skilled_pilot(world, skill)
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


def medals_row(game: Game, mode_name: str, runs: int) -> str:
    """The median score at each skill, beside the medals that were set from them."""
    mode = game.load().modes[mode_name]
    scores = [
        median(play(mode, seed, skill).score for seed in range(runs))
        for skill in (NOVICE, HUMAN, EXPERT)
    ]
    cells = (f"{score:,.0f}" for score in (*scores, *game.medals.get(mode_name, ())))
    return f"| {game.title} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="GAME", nargs="*")
    parser.add_argument("--runs", type=int, default=20, help="seeds from 0; default: %(default)s")
    parser.add_argument("--mode", choices=("arcade", "rush"), default="arcade")
    parser.add_argument("--medals", action="store_true", help="give the scores of three skills")
    options = parser.parse_args()
    games = [game for game in GAMES if game.name in options.names or not options.names]
    if options.medals:
        print("| Game | Novice | Human | Expert | Bronze | Silver | Gold |\n" + "|---" * 7 + "|")
        for game in games:
            print(medals_row(game, options.mode, options.runs), flush=True)
        return
    print("| Game | First level cleared | Length: median (range) | Level reached | Ended |")
    print("|---|---|---|---|---|")
    for game in games:
        mode = game.load().modes[options.mode]
        print(table_row(game.title, [play(mode, seed) for seed in range(options.runs)]))


if __name__ == "__main__":
    main()
