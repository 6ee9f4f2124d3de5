"""A phone, and fingers alone."""

import pytest

from games.cabinet.services.saves.format import Save, encode
from games.catalog import GAMES
from games.engine.actions import Action

SIZES = {"portrait": (360, 740), "landscape": (740, 360)}
SAVE = encode(Save(choices={"mode/breakout": "arcade"}))
"""With three balls, a slow machine cannot lose at Breakout before the pause."""


class Hand:
    def __init__(self, arcade):
        self.arcade = arcade
        self.devtools = arcade.page.context.new_cdp_session(arcade.page)

    def touch(self, kind, *places):
        """`places` are those of all the fingers that are down, in art pixels."""
        points = [
            dict(zip("xy", self.arcade.point(*place), strict=True), id=finger)
            for finger, place in enumerate(places)
        ]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.arcade.wait_frames(2)

    def tap(self, place):
        self.touch("touchStart", place)
        self.touch("touchEnd")

    def press(self, label):
        self.arcade.wait_out_double_tap()
        self.tap(self.arcade.twin("touch").button(label).centre)

    def swipe(self, place, dx, dy):
        self.touch("touchStart", place)
        self.touch("touchMove", (place[0] + dx, place[1] + dy))
        self.touch("touchEnd")


def move_and_fire(hand, touch):
    (x, y), fire = touch.steer_zone.centre, touch.keys[Action.ACT].box.centre
    hand.touch("touchStart", (x, y))
    hand.touch("touchStart", (x, y), fire)
    hand.touch("touchMove", (x + 20, y), fire)
    hand.arcade.wait_until("status.score > 0")
    hand.touch("touchEnd")


def hop_into_trouble(hand, touch):
    while hand.arcade.status()["lives"] == 3:
        hand.swipe(touch.steer_zone.centre, -20, 0)
        hand.tap(touch.steer_zone.centre)


def send_kids(hand, touch):
    go = touch.keys[Action.DOWN].box
    while (status := hand.arcade.status())["score"] == 0 and status["lives"] == 10:
        hand.tap(go.centre)


def swipe_to_a_coin(hand, touch):
    hand.swipe(touch.steer_zone.centre, -25, 0)
    hand.arcade.wait_ticks(30)
    hand.swipe(touch.steer_zone.centre, 0, -25)
    hand.arcade.wait_until("status.score > 0")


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
    arcade.page.add_init_script(f"localStorage['coinless:save'] ??= {SAVE!r}")
    hand = Hand(arcade.open())
    for game in GAMES:
        hand.press(game.title)
        assert arcade.wait_for_scene("title")["game"] == game.name
        hand.press("Start game")
        arcade.wait_for_scene("play")
        twin = arcade.twin("touch")
        arcade.wait_out_double_tap()
        PLAY[game.name](hand, twin.area.touch)
        hand.tap(twin.button("Pause").centre)
        arcade.wait_for_scene("pause")
        hand.press("Exit")
        arcade.wait_for_scene("confirm")
        twin.press("ArrowUp", "ArrowDown", "ArrowLeft", "Space")
        for label in ("Pause", "Exit"):
            twin.click(label, finger=1)
        arcade.wait_out_double_tap()
        hand.tap(twin.button("End run").centre)
        arcade.wait_for_scene("title")
        hand.press("Exit")
        arcade.wait_for_scene("lobby")
    assert arcade.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
