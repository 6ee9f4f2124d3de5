"""The browser's Back, a reload and a closed tab lose nothing, and lead where a player expects."""

from games.cabinet.screens.play import KEEP_EVERY_TICKS
from tests.browser.arcade import Arcade
from tests.browser.test_levels import DROP, ROAD
from tests.browser.test_storage import INVADERS, score
from tests.modes import kept_runs


def go_back(arcade, scene):
    arcade.wait_frames()
    arcade.page.go_back()
    return arcade.wait_for_scene(scene)


def test_back_in_settings_closes_settings_and_nothing_else(arcade):
    arcade.open().click("Settings")
    arcade.wait_for_scene("settings")
    go_back(arcade, "lobby")

    arcade.page.goto(arcade.url + INVADERS)
    arcade.wait_for_scene("title")
    arcade.press("Enter", "Escape")
    paused = arcade.wait_for_scene("pause")
    arcade.click("Settings")
    arcade.wait_for_scene("settings")
    assert go_back(arcade, "pause") == paused


def test_back_from_a_race_returns_to_the_replay(arcade):
    link = kept_runs()["leap-classic-1"]["link"]
    arcade.open(link).wait_for_scene("replay")
    arcade.press("End")
    arcade.wait_until("status.digest")
    arcade.click("Race")
    arcade.wait_for_scene("play")
    go_back(arcade, "replay")
    assert arcade.page.url == arcade.url + link
    go_back(arcade, "lobby")


def test_back_from_a_run_returns_to_its_title_where_continue_waits(arcade):
    left = score(arcade.open(INVADERS))
    go_back(arcade, "title")
    arcade.click("Continue")
    status = arcade.wait_for_scene("pause")
    assert status["score"] >= left["score"]
    assert status["tick"] >= left["tick"]
    go_back(arcade, "title")
    go_back(arcade, "lobby")


def test_a_reload_keeps_a_challenge_even_from_inside_its_run(arcade):
    arcade.open(INVADERS + "&beat=1200").press("Enter")
    arcade.wait_for_scene("play")
    assert arcade.reload().wait_for_scene("title")["seed"] == 7
    arcade.read("Challenge: Beat 1,200")
    arcade.wait_until("navigation.currentEntry.index === 1 && !navigation.transition")
    assert "beat=1200" in arcade.page.url
    go_back(arcade, "lobby")


def test_a_reload_keeps_an_own_level(arcade):
    arcade.open().page.evaluate(DROP, ["road.lvl", ROAD])
    arcade.wait_until("location.hash")
    assert arcade.reload().wait_for_scene("title")["game"] == "leap"
    arcade.read("Level: road.lvl")


def continued(arcade):
    arcade.open(INVADERS).click("Continue")
    return arcade.wait_for_scene("pause")


def test_a_page_that_is_left_in_mid_run_keeps_the_run_to_its_last_tick(arcade):
    # This listens before the arcade does, so it sees how far the run had come.
    arcade.page.add_init_script("""
        const note = () => { sessionStorage.last ??= JSON.stringify(coinless.status()); };
        addEventListener("pagehide", note);
        document.addEventListener("visibilitychange", note);
    """)
    score(arcade.open(INVADERS))
    arcade.page.goto("about:blank")
    status = continued(arcade)
    assert arcade.page.evaluate("JSON.parse(sessionStorage.last)") == status | {"scene": "play"}


def test_a_tab_that_is_closed_in_mid_run_keeps_the_run(arcade):
    left = score(arcade.open(INVADERS))
    # A busy browser may close a tab without letting it run again, so only this much is certain.
    arcade.wait_ticks(KEEP_EVERY_TICKS)
    later = Arcade(arcade.page.context.new_page(), arcade.url, arcade.site)
    with arcade.page.expect_event("close"):
        arcade.page.close(run_before_unload=True)
    status = continued(later)
    assert status["tick"] >= left["tick"]
    assert status["score"] >= left["score"]
    assert not later.problems
