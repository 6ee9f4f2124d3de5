"""Watches the frames of a page, by way of `probe.js`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page

from tools.bench.lab import Figure, wait_until
from tools.bench.scenes import STRETCH_SECONDS

PROBE = Path(__file__).with_name("probe.js")
THROTTLE = 4
WATCH = """async (ms) => {
    const tick = coinless.status().tick;
    const start = performance.now();
    framesSeen.length = 0;
    await new Promise((then) => setTimeout(then, ms));
    const work = framesSeen.map((frame) => frame.end - frame.start);
    const seconds = (performance.now() - start) / 1000;
    return [work, (coinless.status().tick - tick) / seconds, seconds];
}"""


def open_watched(page: Page, url: str) -> None:
    page.add_init_script(path=PROBE)
    page.goto(url)
    wait_until(page, "status.scene && status.scene !== 'loading'")
    page.wait_for_timeout(2500)  # The games and sounds are fetched after the first frame.


def go_through(page: Page, *steps: tuple[str, str]) -> None:
    """Press each button, and wait for the screen that is named with it."""
    for label, scene in steps:
        page.get_by_role("button", name=label, exact=True).press("Enter")
        wait_until(page, f"status.scene === '{scene}'")
        page.wait_for_timeout(500)


def throttle(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})


def time_key(page: Page, key: str, condition: str) -> float:
    page.evaluate(f"void (window.timed = timeUntil((status) => {condition}))")
    page.keyboard.press(key)
    return float(page.evaluate("timed"))


def watch_the_stretch(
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


def by_game(
    name: str, target: str, values: Sequence[float], is_met: Callable[[float], bool]
) -> Figure:
    places = 1 if max(values) < 100 else 0
    measured = ", ".join(f"{value:.{places}f}" for value in values)
    return Figure(name, target, measured, all(map(is_met, values)))


def work_figures(name: str, works: Sequence[Sequence[float]]) -> list[Figure]:
    """From the work of each frame, in each game."""
    medians, worst = [*map(median, works)], [quantiles(work, n=100)[98] for work in works]
    return [
        by_game(f"{name}, median", "2 ms", medians, lambda ms: round(ms, 1) <= 2),
        by_game(f"{name}, 99th percentile", "5 ms", worst, lambda ms: round(ms, 1) <= 5),
    ]
