"""Today in a real browser, under a clock that the test sets."""

import zlib
from datetime import datetime

import pytest
from playwright.sync_api import expect

SETTABLE_CLOCK = """{
  const now = Date.now;
  Date.now = () => now() + Number(localStorage.getItem("clock-ahead"));
}"""


def set_clock(arcade, when):
    moment = datetime.fromisoformat(when + "Z").timestamp() * 1000
    ahead = "(moment) => localStorage.setItem('clock-ahead', moment - new Date().getTime())"
    arcade.page.evaluate(ahead, moment)


def begin(arcade, date):
    arcade.click("Invaders")
    assert arcade.wait_for_scene("play")["seed"] == zlib.crc32(f"invaders/rush/{date}".encode())
    arcade.page.keyboard.down("Space")
    arcade.wait_until("status.score > 0")
    arcade.page.keyboard.up("Space")


def give_up(arcade):
    arcade.press("Escape")
    score = arcade.wait_for_scene("pause")["score"]
    arcade.click("Exit", "End run")
    arcade.wait_for_scene("today")
    return score


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles"])
def test_three_days_across_utc_midnight_make_a_streak_in_any_time_zone(new_arcade, zone):
    arcade = new_arcade(timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    arcade.page.add_init_script(SETTABLE_CLOCK)
    set_clock(arcade.open(), "2028-02-28T23:50:00")
    arcade.click("Today")
    arcade.read("Monday 28 February 2028")
    begin(arcade, "2028-02-28")
    set_clock(arcade, "2028-02-29T00:00:05")
    give_up(arcade)
    arcade.read("Tuesday 29 February 2028")
    arcade.read("1 day in a row")
    expect(arcade.control("Invaders")).to_have_accessible_name("Invaders: not played")

    begin(arcade, "2028-02-29")
    give_up(arcade)
    arcade.read("2 days in a row")
    set_clock(arcade, "2028-02-29T23:59:58")
    arcade.read("Wednesday 1 March 2028")

    begin(arcade.reload(), "2028-03-01")
    score = give_up(arcade)
    arcade.read("3 days in a row")
    arcade.click("Share")
    arcade.read("The message is copied")
    lines = arcade.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (lines[0], lines[2]) == ("Coinless 2028-03-01", f"✅ Invaders {score}")
    assert lines[-1].endswith(f" {arcade.url}#today=2028-03-01")

    arcade.click("Calendar", "Earlier", "Monday 28 February 2028")
    arcade.page.wait_for_url("**/#today=2028-02-28")
    arcade.reload().read("Past day")
    arcade.page.get_by_role("button", name="Invaders: score").wait_for()


def test_today_can_be_chosen_by_keys_while_python_loads(arcade):
    held = []
    arcade.page.route("**/*.wasm.br", lambda route: held.append(route))
    arcade.page.goto(arcade.url)
    arcade.press("ArrowUp", "Enter")
    expect(arcade.page.locator("a[aria-current=true]")).to_have_accessible_name("Today")
    while not held:
        arcade.wait_frames()
    held[0].continue_()
    arcade.wait_for_scene("today")
    arcade.page.go_back()
    arcade.wait_for_scene("lobby")
