"""Lets a monkey loose on each game, or for eight hours in Chromium. Fails if anything breaks."""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

from games.catalog import GAMES
from games.engine.game import Game
from games.site.build import build_site
from tools.bench.lab import cold_page, serving
from tools.chromium import find_chromium
from tools.endurance.monkey import SPELL_TICKS, Monkey, every_sight, let_loose, repeatable
from tools.endurance.weighing import WEIGHED_FRAMES, leaks, weigh_in_play

MONKEY_TICKS = 1_000_000
WEIGHINGS = 12


def _on_a_fake_host(games: Sequence[Game], seed: int, ticks: int) -> list[str]:
    rig = import_module("tests.rig")  # By name, since the tests have no types to check.
    faults = []
    for game in games:
        print(f"{game.title}: ", end="", flush=True)
        with repeatable(seed):
            monkey = Monkey(rig.FakeHost(), [game], seed + GAMES.index(game))
            let_loose(monkey, ticks)
        print(f"{monkey.ticks} ticks, {monkey.sights['play'] / monkey.ticks:.0%} in play")
        if unseen := every_sight([game]) - monkey.sights.keys():
            faults.append(f"{game.title} never came to {', '.join(sorted(unseen))}")
    return faults


def _in_a_browser(games: Sequence[Game], seed: int, frames: int) -> list[str]:
    weights = []
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch)
        build_site(site)
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=["--disable-gpu"]
        )
        with serving(site) as url, cold_page(browser) as page:
            arcade = import_module("tests.browser.arcade").Arcade(page, url, site)
            for weight in weigh_in_play(arcade, games, seed, frames, WEIGHINGS, SPELL_TICKS):
                print(weight, flush=True)
                weights.append(weight)
    return [*arcade.problems, *leaks(weights)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.endurance", description=__doc__)
    parser.add_argument("--browser", action="store_true", help="watch the page's memory")
    parser.add_argument("--game", choices=[game.name for game in GAMES], action="append")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--ticks",
        type=int,
        help=f"default: {MONKEY_TICKS} a game, or {WEIGHED_FRAMES} in a browser",
    )
    options = parser.parse_args()
    if options.ticks is not None and options.ticks < WEIGHINGS:
        parser.error(f"--ticks must be at least {WEIGHINGS}")
    games = [game for game in GAMES if not options.game or game.name in options.game]
    if options.browser:
        faults = _in_a_browser(games, options.seed, options.ticks or WEIGHED_FRAMES)
    else:
        faults = _on_a_fake_host(games, options.seed, options.ticks or MONKEY_TICKS)
    sys.exit("\n".join(faults) or 0)


if __name__ == "__main__":
    main()
