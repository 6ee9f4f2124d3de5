"""What must hold in Chromium, Firefox and WebKit alike."""

import json
import math
import shutil
import time

import pygame
from selenium.webdriver import Keys

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.assets import ASSETS, ROOT
from games.core.controls import Controls
from games.core.digest import digest
from games.core.links.codec import write_run
from games.engine.aim import Aim
from games.engine.gfx.palette import RGBA
from tests.browser import snapshots
from tests.hosts.xvfb import wait_until
from tests.modes import SETUPS, kept_runs, name_of, piloted, replayed

SCREENSHOTS = ROOT / "build" / "engines"

USER_EVENTS = ("click", "pointerup", "mouseup", "touchend")
# Notes which event is being handled as the picker is asked for. WebKit opens it from no other
# place. A driver cannot work the system's dialog, so the file is then given to the input directly.
WATCH_PICKER = """document.getElementById("picker").click = () => {
    window.openedBy = window.event?.isTrusted ? window.event.type : "no event of the player's";
}"""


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
        ended = tab.wait_for_the_end(name)
        assert ended == kept["status"] | {"scene": "replay"}
        tab.follow("", "lobby")


def dragged(setup, ticks):
    """A run by a finger that sways across the field and fires in bursts."""
    run, aim = setup._replace(seed=1).new_run(), Aim(110)
    while not run.world.outcome and (tick := run.world.tick) < ticks:
        finger = round(110 + 70 * math.sin(tick / 37) + 25 * math.sin(tick / 11))
        run.step(Controls(act=tick % 40 < 20, aim=aim.follow(finger)))
    return run


def test_version_2_runs_by_pointer_and_by_keys_end_as_they_were_played(tab):
    tab.open()
    by_pointer = dragged(Setup(GAMES[1], "arcade"), 3600)
    by_keys = piloted(Setup(GAMES[4], "arcade"), 3600)
    assert (by_pointer.tape.has_aim, by_keys.tape.has_aim) == (True, False)
    for run in (by_pointer, by_keys):
        link = "#" + write_run(run.recording.signed(run.world, "ZOE"))
        assert link.startswith("#run=2-")
        tab.follow(link, "replay")
        tab.press(Keys.END)
        ended = tab.wait_until(lambda status: status.get("digest"), "the end of the run")
        assert ended["digest"] == digest(run.world)
        tab.follow("", "lobby")


def test_a_reload_keeps_the_run_and_back_closes_one_screen_at_a_time(tab):
    def wait_for_depth(depth):
        wait_until(lambda: tab.evaluate("history.state") == depth, f"history entry {depth}")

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


def test_taps_lead_from_the_lobby_into_a_game_and_pause_it(tab):
    tab.open()
    tab.tap("Breakout")
    assert tab.wait_for_scene("title")["game"] == "breakout"
    tab.tap("Start game")
    tab.wait_until(lambda status: status["scene"] == "play" and status["tick"] > 60, "a game")
    tab.tap("Field")
    tab.wait_until(lambda status: status["score"] > 0, "a served ball to score")
    tab.tap("Pause")
    tab.wait_for_scene("pause")


def test_the_picker_opens_within_the_players_own_click_and_its_file_is_read(tab, tmp_path):
    file = shutil.copy(ASSETS / "levels" / "leap" / "1.lvl", tmp_path / "mine.lvl")
    tab.open("#game=leap", "title")
    tab.browser.execute_script(WATCH_PICKER)
    tab.tap("Load level", "mouse")
    assert wait_until(lambda: tab.evaluate("window.openedBy"), "the picker") in USER_EVENTS
    tab.browser.find_element("id", "picker").send_keys(str(file))
    assert tab.control("Put away").tag_name == "button"


def hold_caches(tab):
    """A driven WebKit is a private session, which empties any cache that no page has open."""
    browser, own = tab.browser, tab.browser.current_window_handle
    edition = tab.evaluate("JSON.parse(document.getElementById('build').textContent).edition")
    if len(browser.window_handles) == 1:
        browser.switch_to.new_window("tab")
        browser.get(tab.url + "licences.txt")
    browser.switch_to.window(next(each for each in browser.window_handles if each != own))
    names = [f"coinless:/coinless/:start-{edition}", "spare"]
    opened = "Promise.all(arguments[0].map((name) => caches.open(name)))"
    tab.evaluate(f"{opened}.then((held) => void (window.held = held))", names)
    browser.switch_to.window(own)


def test_a_snapshot_is_only_a_cache_holds_no_data_and_repeats_no_seed(tab):
    def wait_for_a_snapshot():
        for _ in range(120):
            if not tab.evaluate(f"{snapshots.IS_MADE} || {snapshots.HAS_FAILED}"):
                time.sleep(1)
        assert tab.evaluate(snapshots.IS_MADE)

    tab.open()
    wait_until(lambda: tab.evaluate("!!navigator.serviceWorker.controller"), "the worker")
    tab.evaluate(f"{snapshots.NAMES}.then((all) => Promise.all(all.map((n) => caches.delete(n))))")
    hold_caches(tab)
    tab.evaluate("localStorage['coinless:mark'] = 'a-mark-of-this-player'")
    tab.open()
    wait_for_a_snapshot()
    assert not tab.evaluate(snapshots.holds("a-mark-of-this-player"))
    seeds = set()
    for _ in range(3):
        tab.evaluate("localStorage.clear()")
        tab.open("#game=leap&mode=rush", "title")
        assert tab.evaluate(snapshots.WAS_USED)
        tab.press(Keys.ENTER)
        seeds.add(tab.wait_for_scene("play")["seed"])
    assert len(seeds) == 3
    tab.evaluate(snapshots.SET_ASIDE)
    for harm, script in snapshots.HARMS.items():
        tab.evaluate(snapshots.PUT_BACK)
        hold_caches(tab)
        tab.evaluate(script)
        tab.open()
        assert not tab.evaluate(snapshots.WAS_USED), harm
    assert tab.evaluate(snapshots.over_quota()) == "QuotaExceededError"
    assert tab.open()["scene"] == "lobby"
