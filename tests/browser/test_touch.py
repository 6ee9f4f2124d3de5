"""A phone, and fingers alone."""

import pytest

from games.catalog import GAMES
from tests.browser.hand import Hand

SIZES = {"portrait": (390, 664), "landscape": (844, 340)}


def move_and_fire(hand, field):
    (x, y), fire = field, hand.middle_of("(Fire|Serve)")
    hand.touch("touchStart", (x, y))
    hand.touch("touchStart", (x, y), fire)
    hand.touch("touchMove", (x + 20, y), fire)
    hand.arcade.wait_until("status.score > 0")
    hand.touch("touchEnd")


def hop_into_trouble(hand, field):
    while hand.arcade.status()["lives"] == 3:
        hand.swipe(field, -40, 0)
        hand.swipe(field, 0, 0)


def send_kids(hand, _field):
    before = hand.arcade.status()
    while (status := hand.arcade.status())["score"] == 0 and status["lives"] == before["lives"]:
        hand.arcade.tap("Go")


def swipe_to_a_coin(hand, field):
    while hand.arcade.status()["score"] == 0:
        for step in ((-40, 0), (0, -40)):
            hand.swipe(field, *step)
            hand.arcade.wait_ticks(30)


PLAY = {
    "breakout": move_and_fire,
    "invaders": move_and_fire,
    "leap": hop_into_trouble,
    "crossing": send_kids,
    "pacman": swipe_to_a_coin,
}


@pytest.mark.parametrize("shape", SIZES)
def test_each_game_is_started_played_paused_and_left_by_touch(new_arcade, shape):
    viewport = dict(zip(("width", "height"), SIZES[shape], strict=True))
    arcade = new_arcade(viewport=viewport, device_scale_factor=2, has_touch=True, is_mobile=True)
    hand = Hand(arcade.open())
    for game in GAMES:
        arcade.tap(game.title)
        # With three balls, a slow machine cannot lose at Breakout before the pause.
        arcade.control("Arcade", "tab").tap()
        arcade.tap("Start game")
        assert arcade.wait_for_scene("play")["game"] == game.name
        PLAY[game.name](hand, hand.middle_of("Field", "img"))
        arcade.tap("Pause", "Exit")
        if arcade.status()["scene"] == "confirm":
            arcade.tap("End run")
        arcade.wait_for_scene("title")
        arcade.tap("Exit")
        arcade.wait_for_scene("lobby")
    assert arcade.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
