"""What must hold in Chromium, Firefox and WebKit alike."""

import json

import pygame
import pytest
import soundfile
from selenium.webdriver import Keys

from games.core.assets import ASSETS, ROOT
from games.engine.gfx.palette import RGBA
from tests.browser.test_sound import LISTEN
from tests.hosts.xvfb import wait_until
from tests.modes import SETUPS, kept_runs, name_of, replayed

SCREENSHOTS = ROOT / "build" / "engines"

# Decodes as the page's speaker does. Gives the length in seconds and the peak, or else the error.
DECODE = """(async (path) => {
    const { folder } = JSON.parse(document.getElementById("build").textContent);
    const bytes = await (await fetch(`${folder}/${path}`)).arrayBuffer();
    const buffer = await new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes);
    return [buffer.duration, buffer.getChannelData(0).reduce((a, b) => Math.max(a, b))];
})(arguments[0]).catch(String)"""


def test_keys_lead_from_the_lobby_to_a_broken_brick_in_the_arcades_colours(tab, engine):
    tab.open()
    tab.press(Keys.ENTER)
    assert tab.wait_for_scene("title")["game"] == "breakout"
    tab.press(Keys.ENTER)
    tab.wait_until(lambda status: status["scene"] == "play" and status["tick"] > 60, "a game")
    tab.press(Keys.SPACE)
    tab.wait_until(lambda status: status["score"] > 0, "a score")

    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    path = SCREENSHOTS / f"{engine}.png"
    path.write_bytes(tab.browser.get_screenshot_as_png())
    picture = pygame.image.load(path)
    width, height = picture.get_size()
    seen = [picture.get_at((x, y))[:3] for x in range(0, width, 7) for y in range(0, height, 7)]
    palette = {tuple(colour[:3]) for colour in RGBA}
    assert len(palette.intersection(seen)) > 10
    assert sum(colour in palette for colour in seen) > 0.9 * len(seen)


def test_every_mode_takes_keys_and_its_run_ends_the_same_natively(tab):
    tab.open()
    for setup in SETUPS:
        tab.follow(f"#game={setup.game.name}&mode={setup.mode_name}", "title")
        tab.press(Keys.ENTER)
        tab.wait_for_scene("play")
        for key in (Keys.DOWN, Keys.UP, Keys.LEFT, Keys.SPACE):
            tab.hold(key, ticks=8)
        tab.press(Keys.ESCAPE)
        live = tab.wait_for_scene("pause")
        stored = tab.evaluate(
            f"localStorage['coinless:waiting-{setup.game.name}-{setup.mode_name}']"
        )
        native = replayed("#" + json.loads(stored)["link"]) | {"scene": "pause"}
        assert native.items() >= live.items(), name_of(setup)


def test_the_kept_runs_end_with_their_digests(tab):
    tab.open()
    for name, kept in kept_runs().items():
        tab.follow(kept["link"], "replay")
        tab.press(Keys.END)
        ended = tab.wait_until(lambda status: status.get("digest"), f"the end of {name}")
        assert ended == kept["status"] | {"scene": "replay"}
        tab.follow("", "lobby")


def test_a_reload_keeps_the_run_and_back_closes_one_screen_at_a_time(tab):
    def wait_for_depth(depth):
        wait_until(lambda: tab.evaluate("history.state") == depth, f"history entry {depth}")

    tab.open()
    tab.evaluate("localStorage.clear()")
    tab.open("#game=invaders&seed=7", "title")
    tab.press(Keys.ENTER)
    tab.hold(Keys.SPACE, ticks=8)
    left = tab.status()
    tab.browser.refresh()
    tab.wait_for_scene("title")
    wait_for_depth(1)
    tab.press(Keys.ENTER)
    assert tab.wait_for_scene("pause")["tick"] >= left["tick"]
    wait_for_depth(2)
    for scene in ("title", "lobby"):
        tab.evaluate("history.back()")
        tab.wait_for_scene(scene)


def test_every_sound_and_tune_decodes_to_its_full_length(tab):
    tab.open()
    files = sorted(ASSETS.rglob("*.ogg"))
    assert files
    for file in files:
        decoded = tab.evaluate(DECODE, file.relative_to(ASSETS).as_posix())
        assert isinstance(decoded, list), f"{file.name}: {decoded}"
        seconds, peak = decoded
        assert seconds == pytest.approx(soundfile.info(file).duration, abs=0.03), file.name
        assert peak > 0.01, file.name


def test_a_key_starts_the_music(tab):
    tab.open()
    tab.browser.execute_script(LISTEN)
    tab.press(Keys.RIGHT)
    wait_until(lambda: tab.evaluate("started.some((source) => source.loop)"), "a tune")
