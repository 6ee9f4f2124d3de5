"""Prints the figures as a Markdown table. Run it on a machine that is doing nothing else."""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright

from games.catalog import GAMES
from games.engine.game import Game
from games.site.build import build_site
from tools.bench import editor, links, play, scale, start, two_players, visits
from tools.bench.lab import Figure, serving
from tools.chromium import find_chromium

BY_GAME = {
    "play": play.measure_arcade,
    "rush": play.measure_rush,
    "two-players": two_players.measure,
    "editor": editor.measure,
}
IN_BROWSER = ("start", "visits", *BY_GAME)
PARTS = (*IN_BROWSER, "scale", "links")
HEAD = "| Figure | Target | Measured | Met |\n|---|---|---|---|"


def _print(figures: list[Figure]) -> None:
    for name, target, measured, is_met in figures:
        print(f"| {name} | {target} | {measured} | {'yes' if is_met else '**no**'} |", flush=True)


def _measure_in_browser(parts: Sequence[str], games: list[Game]) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(Path(scratch))
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu"]
        )
        print(
            f"Chromium {browser.version}. Lists go by game: {', '.join(g.title for g in games)}.\n"
        )
        print(HEAD)
        with serving(Path(scratch)) as url:
            if "start" in parts:
                _print(start.measure(browser, url))
            if "visits" in parts:
                _print(visits.measure(browser, Path(scratch)))
            for part, measure in BY_GAME.items():
                if part in parts:
                    _print(measure(browser, url, games))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--part", choices=PARTS, action="append", help="default: all")
    parser.add_argument("--game", choices=[game.name for game in GAMES], action="append")
    options = parser.parse_args()
    parts = options.part or PARTS
    games = [game for game in GAMES if not options.game or game.name in options.game]
    if {*IN_BROWSER} & {*parts}:
        _measure_in_browser(parts, games)
    else:
        print(HEAD)
    if "scale" in parts:
        _print(scale.measure())
    if "links" in parts:
        _print(links.measure(games))


if __name__ == "__main__":
    main()
