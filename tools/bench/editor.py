"""A finger that paints in the Workshop, on a phone."""

from math import sin

from playwright.sync_api import Browser, Page

from games.engine.game import Game
from tools.bench.lab import PHONE, Figure, cold_page
from tools.bench.watching import go_through, open_watched, work_figures

STROKES = 8
STEPS = 45
STEP_MS = 16


def _paint(page: Page) -> None:
    """Draw wavy strokes across the level, each lower than the last."""
    box = page.get_by_label("Level").first.bounding_box()
    assert box
    devtools = page.context.new_cdp_session(page)
    for stroke in range(STROKES):
        for step in range(STEPS):
            across, down = (
                (step + 1) / (STEPS + 1),
                (stroke + 1 + sin(step / 5) / 2) / (STROKES + 1),
            )
            point = {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}
            kind = "touchMove" if step else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
            page.wait_for_timeout(STEP_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def _work(browser: Browser, url: str, game: Game) -> list[float]:
    with cold_page(browser, PHONE) as page:
        open_watched(page, f"{url}#game={game.name}")
        go_through(page, ("Workshop", "workshop"), ("New level", "new-level"), ("Edit", "editor"))
        if page.get_by_role("button", name="Paint", exact=True).count():
            go_through(page, ("Paint", "editor"))
        page.evaluate("framesSeen.length = 0")
        _paint(page)
        if not page.evaluate("localStorage['coinless:levels']"):
            raise RuntimeError(f"nothing was painted in the editor of {game.title}")
        work: list[float] = page.evaluate("framesSeen.map((frame) => frame.end - frame.start)")
        return work


def measure(browser: Browser, url: str, games: list[Game]) -> list[Figure]:
    return work_figures("Editor: on a phone", [_work(browser, url, game) for game in games])
