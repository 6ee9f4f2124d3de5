"""Two players side by side, on a slow processor."""

from itertools import cycle, islice
from statistics import median

from playwright.sync_api import Browser

from games.engine.game import Game
from tools.bench.lab import Figure, cold_page, wait_until
from tools.bench.scenes import SEED, SETTLING_TICKS, STRETCH_SECONDS
from tools.bench.watching import WATCH, by_game, go_through, open_watched, throttle

ROUNDS = 3
KEY_HOLD_MS = 250
PAIRED_KEYS = (("a", "ArrowRight"), ("Space", "Enter"), ("d", "ArrowLeft"), ("s", "ArrowDown"))
"""What two players hold, by turns."""


def frames_a_second(browser: Browser, url: str, game: Game) -> float:
    with cold_page(browser) as page:
        open_watched(page, f"{url}#game={game.name}&mode=arcade&seed={SEED}")
        go_through(page, ("More", "more"), ("Two players", "players"), ("Start", "match"))
        wait_until(page, f"status.tick > {SETTLING_TICKS}")
        throttle(page)
        watch = f"({WATCH})({STRETCH_SECONDS * 1000})"
        page.evaluate(f"void (window.seen = {watch}.then((seen) => [seen, coinless.status()]))")
        # The page is asked nothing meanwhile, since each question would take a frame's time.
        for pair in islice(cycle(PAIRED_KEYS), STRETCH_SECONDS * 1000 // KEY_HOLD_MS):
            for key in pair:
                page.keyboard.down(key)
            page.wait_for_timeout(KEY_HOLD_MS)
            for key in pair:
                page.keyboard.up(key)
        (work, _, seconds), status = page.evaluate("window.seen")
    if status["scene"] != "match":
        raise RuntimeError(f"the round of {game.title} ended while it was being measured")
    return float(len(work) / seconds)


def measure(browser: Browser, url: str, games: list[Game]) -> list[Figure]:
    rounds = [[frames_a_second(browser, url, game) for game in games] for _ in range(ROUNDS)]
    rates = [*map(median, zip(*rounds, strict=True))]
    name = "Two players: frames a second, throttled 4×"
    return [by_game(name, "60", rates, lambda rate: round(rate) >= 60)]
