"""The arcade at work: frames, replays, opening a game, and the answer to a key."""

from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from games.breakout.pieces import BALL_SIZE, FIELD, PADDLE_START
from games.catalog import GAMES
from games.core.clock import TICKS_PER_SECOND
from games.core.units import UNITS_PER_PIXEL
from games.engine.game import Game
from tools.bench.lab import PHONE, Figure, cold_page, wait_until
from tools.bench.scenes import SEED, SETTLING_TICKS, STRETCH_SECONDS, Scene, busiest_scene

PROBE = Path(__file__).with_name("probe.js")
THROTTLE = 4
KEY_PRESSES = 20
KEY_HOLD_MS = 250
PAIRED_KEYS = (("a", "ArrowRight"), ("Space", "Enter"), ("d", "ArrowLeft"), ("s", "ArrowDown"))
"""What two players hold, by turns."""
WATCH = """async (ms) => {
    const tick = coinless.status().tick;
    const start = performance.now();
    framesSeen.length = 0;
    await new Promise((then) => setTimeout(then, ms));
    const work = framesSeen.map((frame) => frame.end - frame.start);
    const seconds = (performance.now() - start) / 1000;
    return [work, (coinless.status().tick - tick) / seconds, seconds];
}"""


class Result(NamedTuple):
    opening_ms: float
    replay_speed: float
    median_ms: float
    worst_ms: float
    """The 99th percentile."""
    slow_frames: float
    slow_ticks: float
    phone_median_ms: float
    phone_worst_ms: float


def _open(page: Page, url: str) -> None:
    page.add_init_script(path=PROBE)
    page.goto(url)
    wait_until(page, "status.scene && status.scene !== 'loading'")
    page.wait_for_timeout(2500)  # The sounds are fetched and decoded after the first frame.


def _time_key(page: Page, key: str, condition: str) -> float:
    page.evaluate(f"void (window.timed = timeUntil((status) => {condition}))")
    page.keyboard.press(key)
    return float(page.evaluate("timed"))


def _watch_the_stretch(
    page: Page, then: Callable[[], None] = lambda: None
) -> tuple[list[float], float, float]:
    """The work of each frame in milliseconds, and the ticks and frames in a second.

    `then` is done after the keys that find the stretch, and before it is watched.
    """
    for key in ("End", "ArrowLeft", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
        page.wait_for_timeout(300)
        wait_until(page, "status.digest" if key == "End" else "!status.digest")
    then()
    work, ticks, seconds = page.evaluate(WATCH, STRETCH_SECONDS * 1000)
    return work, ticks, len(work) / seconds


def _work_on_a_phone(browser: Browser, url: str, scene: Scene) -> list[float]:
    with cold_page(browser, PHONE) as page:
        _open(page, url + scene.link)
        wait_until(page, "status.scene === 'replay'")
        return _watch_the_stretch(page, then=lambda: page.touchscreen.tap(20, 10))[0]


def _measure_game(browser: Browser, url: str, game: Game) -> Result:
    scene = busiest_scene(game)
    with cold_page(browser) as page:
        _open(page, url)
        for _ in range(GAMES.index(game)):
            page.keyboard.press("ArrowRight", delay=100)
        opening_ms = _time_key(page, "Enter", "status.scene === 'title'")
        page.goto(url + scene.link)
        wait_until(page, "status.scene === 'replay'")
        replay_ms = _time_key(page, "End", "status.digest")
        work, _, _ = _watch_the_stretch(page)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        _, slow_ticks, slow_frames = _watch_the_stretch(page)
    speed = scene.ticks / TICKS_PER_SECOND / (replay_ms / 1000)
    phone = _work_on_a_phone(browser, url, scene)
    return Result(
        opening_ms,
        speed,
        *_median_and_worst(work),
        slow_frames,
        slow_ticks,
        *_median_and_worst(phone),
    )


def _median_and_worst(work: list[float]) -> tuple[float, float]:
    return median(work), quantiles(work, n=100)[98]


def two_player_frames(browser: Browser, url: str, game: Game) -> float:
    """The frames in a second, throttled, while two players press their keys in Arcade."""
    with cold_page(browser) as page:
        _open(page, f"{url}#game={game.name}&mode=arcade&seed={SEED}")
        for label, scene in (("More", "more"), ("Two players", "players"), ("Start", "match")):
            page.get_by_role("button", name=label, exact=True).press("Enter")
            wait_until(page, f"status.scene === '{scene}'")
            page.wait_for_timeout(500)
        wait_until(page, f"status.tick > {SETTLING_TICKS}")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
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


def _two_players(browser: Browser, url: str, games: list[Game], results: list[Result]) -> Figure:
    """The two games that are measured are those with the most work in a frame."""
    busiest = sorted(zip(games, results, strict=True), key=lambda each: -each[1].median_ms)[:2]
    rates = {game.title: two_player_frames(browser, url, game) for game, _ in busiest}
    measured = ", ".join(f"{title} {rate:.1f}" for title, rate in rates.items())
    is_met = all(round(rate) >= 60 for rate in rates.values())
    return Figure("Two players' frames a second, CPU throttled 4×", "60", measured, is_met)


def _frames_from_key_to_pixel(browser: Browser, url: str) -> int:
    """The most, over presses that move Breakout's unserved ball, which has its row to itself."""
    with cold_page(browser) as page:
        _open(page, url + "#game=breakout")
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


def measure(browser: Browser, url: str, games: list[Game]) -> list[Figure]:
    results = [_measure_game(browser, url, game) for game in games]
    latency = _frames_from_key_to_pixel(browser, url)

    def figure(name: str, target: str, field: str, is_met: Callable[[float], bool]) -> Figure:
        values = [getattr(result, field) for result in results]
        places = 1 if max(values) < 100 else 0
        measured = ", ".join(f"{value:.{places}f}" for value in values)
        return Figure(name, target, measured, all(map(is_met, values)))

    return [
        figure("Work per frame, median", "2 ms", "median_ms", lambda ms: ms <= 2),
        figure("Work per frame, 99th percentile", "5 ms", "worst_ms", lambda ms: ms <= 5),
        figure("On a phone, median", "2 ms", "phone_median_ms", lambda ms: ms <= 2),
        figure("On a phone, 99th percentile", "5 ms", "phone_worst_ms", lambda ms: ms <= 5),
        figure("Ticks a second, CPU throttled 4×", "60", "slow_ticks", lambda n: round(n) >= 60),
        figure("Frames a second, CPU throttled 4×", "55", "slow_frames", lambda n: n >= 55),
        _two_players(browser, url, games, results),
        figure("Replaying, against real time", "100×", "replay_speed", lambda times: times >= 100),
        figure("Opening a game from the lobby", "150 ms", "opening_ms", lambda ms: ms < 150),
        Figure("Key press to changed pixel", "2 frames", f"at most {latency}", latency <= 2),
    ]
