"""Runs travel between Python on this machine, a browser, and another person's browser."""

import json

from tests.modes import SETUPS, kept_runs, replayed


def watch_to_the_end(arcade, link):
    arcade.page.goto(arcade.url + "#")
    arcade.wait_for_scene("lobby")
    arcade.page.goto(arcade.url + link)
    arcade.wait_for_scene("replay")
    arcade.press("End")
    return arcade.wait_until("status.digest")


REPLAYED = """
import json
from games.cabinet.services.links import read_replay
from games.catalog import GAMES
from games.core.timeline import Timeline

def replayed(link):
    timeline = Timeline(read_replay(GAMES, link)[1])
    timeline.finish()
    return json.dumps(timeline.status())
"""


def test_runs_made_natively_end_the_same_in_the_browser(probe):
    probe.run(REPLAYED)
    for name, kept in kept_runs().items():
        ended = probe.run(f"replayed({kept['link']!r})")
        assert json.loads(ended) == kept["status"], name


def test_runs_made_in_the_browser_end_the_same_natively(arcade):
    arcade.open()
    for setup in SETUPS:
        arcade.page.goto(f"{arcade.url}#game={setup.game.name}&mode={setup.mode_name}")
        arcade.wait_for_scene("title")
        arcade.press("Enter")
        for key in ("ArrowDown", "ArrowUp", "ArrowLeft", "Space", "ArrowRight"):
            arcade.page.keyboard.down(key)
            arcade.wait_ticks(12)
            arcade.page.keyboard.up(key)
        arcade.press("Escape")
        live = arcade.wait_for_scene("pause")
        stored = arcade.page.evaluate(
            f"localStorage['coinless:waiting-{setup.game.name}-{setup.mode_name}']"
        )
        link = "#" + json.loads(stored)["link"]
        native = replayed(link) | {"scene": "replay"}
        assert native.items() >= (live | {"scene": "replay"}).items()
        assert watch_to_the_end(arcade, link) == native


def test_a_run_is_shared_and_a_friend_watches_and_races_it(new_arcade):
    mine = new_arcade(permissions=["clipboard-read", "clipboard-write"]).open("#game=leap")
    mine.press("Enter")
    while mine.status()["scene"] == "play":
        mine.press("ArrowUp")
    result = mine.wait_for_scene("results")
    mine.click("Share")
    mine.read("copied")
    words, _, link = mine.page.evaluate("navigator.clipboard.readText()").rpartition(" ")
    assert words.endswith("Race the run:")
    assert link.startswith(mine.url + "#run=")
    mine.page.close()

    friend = new_arcade().open(link.removeprefix(mine.url) + ").")
    friend.wait_ticks(20)
    friend.press("End")
    watched = friend.wait_until("status.digest")
    assert watched.items() >= (result | {"scene": "replay"}).items()
    friend.click("Race")
    assert friend.wait_for_scene("play")["seed"] == result["seed"]


def test_a_phone_uses_its_share_sheet(new_arcade):
    arcade = new_arcade(has_touch=True, is_mobile=True)
    arcade.page.add_init_script("navigator.share = async ({ url }) => { window.sent = url; }")
    arcade.open("#game=breakout&seed=7").press("Enter", "Space")
    arcade.page.keyboard.down("ArrowLeft")
    arcade.tap("Share")
    assert replayed(arcade.page.evaluate("sent"))["outcome"] == "lost"


def test_a_closed_tab_is_continued_and_a_mangled_link_is_explained(arcade):
    arcade.open("#game=invaders").press("Enter", "Space")
    before = arcade.wait_until("status.tick > 200")
    arcade.page.goto("about:blank")
    arcade.open(kept_runs()["leap-classic-1"]["link"][:60])
    arcade.read("cut short")
    arcade.press("Escape")
    arcade.click("Continue")
    after = arcade.wait_for_scene("pause")
    assert after["seed"] == before["seed"]
    assert after["tick"] >= before["tick"]
