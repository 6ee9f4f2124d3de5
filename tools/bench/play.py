"""The arcade at work: frames, replays, opening a game, and the answer to a key."""

from typing import NamedTuple

from playwright.sync_api import Browser

from games.breakout.pieces import BALL_SIZE, FIELD, PADDLE_START
from games.catalog import GAMES
from games.core.clock import TICKS_PER_SECOND
from games.core.units import UNITS_PER_PIXEL
from games.engine.game import Game
from tools.bench.lab import PHONE, Figure, cold_page, wait_until
from tools.bench.scenes import Scene, busiest_scene
from tools.bench.watching import (
    by_game,
    open_watched,
    throttle,
    time_key,
    watch_the_stretch,
    work_figures,
)

KEY_PRESSES = 20


class Result(NamedTuple):
    opening_ms: float
    replay_speed: float
    work: list[float]
    phone_work: list[float]
    slow_frames: float
    slow_ticks: float


def _work_on_a_phone(browser: Browser, url: str, scene: Scene) -> list[float]:
    with cold_page(browser, PHONE) as page:
        open_watched(page, url + scene.link)
        wait_until(page, "status.scene === 'replay'")
        return watch_the_stretch(page, then=lambda: page.touchscreen.tap(20, 10))[0]


def _measure_game(browser: Browser, url: str, game: Game, mode: str) -> Result:
    scene = busiest_scene(game, mode)
    with cold_page(browser) as page:
        open_watched(page, url)
        for _ in range(GAMES.index(game)):
            page.keyboard.press("ArrowRight", delay=100)
        opening_ms = time_key(page, "Enter", "status.scene === 'title'")
        page.goto(url + scene.link)
        wait_until(page, "status.scene === 'replay'")
        replay_ms = time_key(page, "End", "status.digest")
        work, _, _ = watch_the_stretch(page)
        throttle(page)
        _, slow_ticks, slow_frames = watch_the_stretch(page)
    speed = scene.ticks / TICKS_PER_SECOND / (replay_ms / 1000)
    phone_work = _work_on_a_phone(browser, url, scene)
    return Result(opening_ms, speed, work, phone_work, slow_frames, slow_ticks)


def _figures(mode: str, results: list[Result]) -> list[Figure]:
    _, speeds, works, phone_works, frames, ticks = zip(*results, strict=True)
    return [
        *work_figures(f"{mode}: work per frame", works),
        *work_figures(f"{mode}: on a phone", phone_works),
        by_game(f"{mode}: ticks a second, throttled 4×", "60", ticks, lambda n: round(n) >= 60),
        by_game(f"{mode}: frames a second, throttled 4×", "55", frames, lambda n: n >= 55),
        by_game(f"{mode}: replaying, against real time", "100×", speeds, lambda n: n >= 100),
    ]


def _frames_from_key_to_pixel(browser: Browser, url: str) -> int:
    """The most, over presses that move Breakout's unserved ball, which has its row to itself."""
    with cold_page(browser) as page:
        open_watched(page, url + "#game=breakout")
        page.keyboard.press("Enter")
        wait_until(page, "status.tick > 30")
        middle = page.evaluate("document.querySelector('canvas').height >> 1")
        row = middle + (PADDLE_START.y - BALL_SIZE // 2 - FIELD.height // 2) // UNITS_PER_PIXEL
        counts = []
        for press in range(KEY_PRESSES):
            page.evaluate("(row) => void (window.counted = framesUntilChange(row))", row)
            page.keyboard.press(("ArrowLeft", "ArrowRight")[press % 2], delay=80)
            counts.append(int(page.evaluate("counted")))
            page.wait_for_timeout(150)
    return max(counts)


def measure_arcade(browser: Browser, url: str, games: list[Game]) -> list[Figure]:
    results = [_measure_game(browser, url, game, "arcade") for game in games]
    openings = [result.opening_ms for result in results]
    latency = _frames_from_key_to_pixel(browser, url)
    return [
        *_figures("Arcade", results),
        by_game("Opening a game from the lobby", "150 ms", openings, lambda ms: ms < 150),
        Figure("Key press to changed pixel", "2 frames", f"at most {latency}", latency <= 2),
    ]


def measure_rush(browser: Browser, url: str, games: list[Game]) -> list[Figure]:
    return _figures("Rush", [_measure_game(browser, url, game, "rush") for game in games])
