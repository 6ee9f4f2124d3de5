"""Keeps a monkey in the real page for a long time, and weighs the page as it goes."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from games.core.assets import ASSETS
from games.core.clock import seconds
from games.engine.game import Game

HERE = Path(__file__).parent
WEIGHED_FRAMES = seconds(8 * 60 * 60)
"""The caches of pictures fill well within the first half of this, which is the warm-up."""
MB = 2**20
MOST_IMAGES = 4000
SLACK = {"wasm_bytes": 0, "script_bytes": MB, "objects": 10_000}
"""How far each heap may grow once warm, as rare sights are drawn for the first time and kept."""


class Weight(NamedTuple):
    """After both languages have collected their garbage."""

    ticks: int
    wasm_bytes: int
    objects: int
    """Python's. They show a leak long before the WebAssembly heap has to grow for it."""
    script_bytes: int
    images: int
    image_bytes: int
    sounds: int
    sound_bytes: int

    def __str__(self) -> str:
        return (
            f"{self.ticks:7} ticks: WebAssembly {self.wasm_bytes / MB:.1f} MB"
            f" ({self.objects} objects), JavaScript {self.script_bytes / MB:.2f} MB,"
            f" {self.images} images ({self.image_bytes / MB:.1f} MB),"
            f" {self.sounds} audio buffers ({self.sound_bytes / MB:.1f} MB)"
        )


def importable(*names: str) -> str:
    """Python that makes the monkey's modules, and these others of the tool's, known to a page."""
    sources = {
        f"tools.endurance.{name}": (HERE / f"{name}.py").read_text(encoding="utf-8")
        for name in ("host", "hands", "mail", "routes", "monkey", *names)
    }
    return f"""
import sys
for name, source in {sources!r}.items():
    sys.modules[name] = type(sys)(name)
    exec(compile(source, name, "exec"), vars(sys.modules[name]))
"""


def weigh_in_play(
    arcade: Any, games: Sequence[Game], seed: int, frames: int, weighings: int, spell_ticks: int
) -> Iterator[Weight]:
    """`arcade` is a tab of `tests.browser.arcade` that has loaded nothing yet."""
    page = arcade.page
    arcade.replace_main(f"""{importable("in_page")}
from tools.endurance.in_page import run_monkey
main = lambda: run_monkey({[game.name for game in games]}, {seed}, {spell_ticks})
""")
    page.add_init_script(path=HERE / "probe.js")
    # With a link, the page has the games' code before it imports the monkey, which needs it.
    page.goto(f"{arcade.url}#game={games[0].name}")
    page.evaluate("runFrames(1)")
    page.keyboard.press("Shift")  # Sound waits for a real gesture.
    page.wait_for_load_state("networkidle")
    devtools = page.context.new_cdp_session(page)
    for _ in range(weighings):
        page.evaluate("count => runFrames(count)", frames // weighings)
        ticks, wasm_bytes, objects = ast.literal_eval(page.evaluate("census()"))
        devtools.send("HeapProfiler.collectGarbage")
        media = page.evaluate("weighMedia()")
        devtools.send("HeapProfiler.collectGarbage")  # Again, for what the counting has let go.
        script_bytes = devtools.send("Runtime.getHeapUsage")["usedSize"]
        yield Weight(ticks, wasm_bytes, objects, script_bytes, *media)


def leaks(weights: Sequence[Weight]) -> list[str]:
    """What is wrong with these weighings, of which the first half are the warm-up."""
    warm, last = weights[(len(weights) - 1) // 2], weights[-1]
    growths = {name: getattr(last, name) - getattr(warm, name) for name in SLACK}
    faults = [f"{name} grew by {by}" for name, by in growths.items() if by > SLACK[name]]
    if (images := max(weight.images for weight in weights)) > MOST_IMAGES:
        faults.append(f"there were {images} images")
    if (sounds := max(weight.sounds for weight in weights)) > len(list(ASSETS.rglob("*.ogg"))):
        faults.append(f"there were {sounds} audio buffers, which is more than one a file")
    return faults
