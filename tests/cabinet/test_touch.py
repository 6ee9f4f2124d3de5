from itertools import pairwise

import pytest

from games.breakout.arcade.capsules import Power
from games.core.controls import Way
from games.engine.actions import Action
from games.engine.host import ControlUsed, FileOpened
from games.engine.steering import CLICK_TICKS
from tests.rig import PHONES, FakeHost, Rig


def playing(game, phone=PHONES[0], choices=None):
    rig = Rig(f"game={game}&seed=1", FakeHost(*phone))
    rig.services.settings.choose(choices or {})
    rig.click("Start game", finger=1)
    rig.wait(24)
    return rig


def taps(rig):
    return [controls.tapped for controls in rig.told if controls.tapped]


def key(rig, button):
    touch = rig.area.touch
    return (touch.keys | touch.rocker)[button].box.centre


@pytest.mark.parametrize("game", ["breakout", "invaders"])
def test_a_drag_moves_the_figure_from_where_it_is_and_not_to_the_finger(game):
    rig = playing(game)
    start, (x, y) = rig.view.player_x(), rig.area.touch.steer_zone.centre
    rig.point("down", x, y, finger=1)
    rig.wait(20)
    assert rig.view.player_x() == start
    rig.point("move", x + 30, y, finger=1)
    rig.point("up", x + 30, y, finger=1)
    rig.wait(40)
    assert rig.view.player_x() == pytest.approx(start + 39, abs=1)
    assert not any(controls.act for controls in rig.told)


def test_a_tap_acts_once_and_a_second_finger_fires_while_the_first_moves():
    rig = playing("invaders")
    x, y = rig.area.touch.steer_zone.centre
    rig.tap(x, y)
    rig.wait(5)
    assert [controls.act for controls in rig.told].count(True) == 1
    rig.point("down", x, y, finger=1)
    rig.point("down", *key(rig, Action.ACT), finger=2)
    rig.point("move", x - 20, y, finger=1)
    assert rig.controls.act
    assert rig.controls.aim < rig.view.player_x()
    rig.point("cancel", 0, 0, finger=2)
    rig.wait(CLICK_TICKS)
    assert not rig.controls.act


def test_a_tap_hops_up_and_a_swipe_of_any_length_hops_once():
    rig = playing("leap")
    x, y = rig.area.touch.steer_zone.centre
    rig.tap(x, y)
    rig.point("down", x, y, finger=1)
    for dx in (20, 40, 60):
        rig.point("move", x - dx, y + 3, finger=1)
    rig.point("up", x - 60, y, finger=1)
    assert taps(rig) == [Way.UP, Way.LEFT]


def test_swipes_steer_through_the_maze_without_lifting_and_a_tap_stops():
    rig = playing("pacman")
    x, y = rig.area.touch.steer_zone.centre
    rig.point("down", x, y, finger=1)
    for place, way in (((x + 20, y), Way.RIGHT), ((x + 20, y - 20), Way.UP)):
        rig.point("move", *place, finger=1)
        rig.wait(3)
        assert rig.controls.held is way
    rig.point("up", x + 20, y - 20, finger=1)
    assert rig.controls.held is Way.UP
    rig.tap(x, y)
    assert rig.controls.held is None


def test_one_thumb_rocks_joe_from_side_to_side_while_the_other_gives_orders():
    rig = playing("crossing")
    rig.point("down", *key(rig, Action.LEFT), finger=1)
    rig.tap(*key(rig, Action.DOWN), finger=2)
    rig.tap(*key(rig, Action.UP), finger=3)
    assert (rig.controls.held, taps(rig)) == (Way.LEFT, [Way.DOWN, Way.UP])
    rig.point("move", *key(rig, Action.RIGHT), finger=1)
    assert rig.controls.held is Way.RIGHT
    rig.point("up", *key(rig, Action.RIGHT), finger=1)
    assert rig.controls.held is None


def test_a_thumb_is_let_go_of_while_the_other_presses_an_error():
    rig = playing("crossing")
    rig.send(FileOpened("big.txt", None))
    rig.click("Resume", finger=1)
    rig.wait(240)
    rig.point("down", *key(rig, Action.LEFT), finger=1)
    assert rig.controls.held is Way.LEFT
    rig.point("down", *rig.shell.widgets()[0].box.centre, finger=2)
    rig.point("up", *key(rig, Action.LEFT), finger=1)
    assert (rig.status["scene"], rig.controls.held) == ("play", None)


def test_a_drag_that_ends_on_the_toolbar_presses_nothing():
    rig = playing("invaders")
    rig.point("down", *rig.area.touch.steer_zone.centre, finger=1)
    rig.point("up", *rig.button("Pause").centre, finger=1)
    assert rig.status["scene"] == "play"


@pytest.mark.parametrize("phone", PHONES, ids=["portrait", "landscape"])
def test_the_left_handed_switch_swaps_the_thumbs(phone):
    right, left = (playing("crossing", phone, {"hand": hand}) for hand in ("right", "left"))
    assert key(right, Action.LEFT)[0] < key(right, Action.RIGHT)[0] < key(right, Action.UP)[0]
    assert key(left, Action.UP)[0] < key(left, Action.LEFT)[0] < key(left, Action.RIGHT)[0]


def test_hints_name_the_device_last_used():
    rig = playing("invaders")
    rig.click("Pause", finger=1)
    assert rig.screen.message.startswith("Touch: drag")
    rig.press("Escape", "Escape")
    assert rig.screen.message == "Keys: ← → move, Space fires"
    rig.push("Start", "Start")
    assert rig.screen.message == "Gamepad: ← → move, A fires"


def test_the_first_press_of_another_device_is_not_lost_to_a_change_of_layout():
    rig = playing("invaders")
    rig.click("Pause")
    rig.click("Stats", finger=1)
    assert rig.status["scene"] == "stats"


def test_the_toolbars_pause_button_also_resumes():
    rig = playing("leap")
    for scene in ("pause", "play"):
        rig.click("Pause", finger=1)
        assert rig.status["scene"] == scene


def test_a_gestures_hint_goes_once_the_player_has_made_it():
    rig = playing("pacman")
    x, y = rig.field.centre
    rig.tap(x, y)
    assert not rig.area.touch.lesson.is_learnt
    rig.point("down", x, y, finger=1)
    rig.point("up", x + 30, y, finger=1)
    assert rig.area.touch.lesson.is_learnt


def test_breakouts_button_says_what_it_does_now():
    rig = playing("breakout&mode=arcade")
    assert rig.labels() == ["Field", "Pause", "Serve"]
    rig.click("Serve", finger=1)
    assert rig.labels() == ["Field", "Pause"]
    rig.world.power, rig.world.power_ticks = Power.LASER, 100
    assert rig.labels() == ["Field", "Pause", "Fire"]


def test_a_key_that_is_pressed_by_name_is_held_for_a_moment():
    rig = playing("crossing")
    rig.send(ControlUsed(rig.area.touch.rocker[Action.LEFT].id, "press"))
    rig.wait(30)
    assert [controls.held for controls in rig.told].count(Way.LEFT) == 11
    assert rig.controls.held is None


def test_the_games_own_buttons_are_put_away_by_touch_and_on_show_for_keys():
    rig = playing("invaders")
    assert rig.labels() == ["Field", "Pause", "Fire"]
    assert [button.label for button in rig.area.toolbar.for_pause_menu] == ["Restart"]
    rig.press("ArrowLeft")
    assert rig.labels() == ["Field", "Pause", "Start", "Restart", "Exit"]
    assert rig.area.toolbar.for_pause_menu == []


@pytest.mark.parametrize("choice", ["on", "off"])
def test_hits_and_deaths_vibrate_unless_that_is_switched_off(choice):
    rig = playing("breakout", choices={"vibration": choice})
    rig.tap(*rig.field.centre)
    rig.wait_for("results")
    assert set(rig.host.vibrations) == ({12, 70} if choice == "on" else set())
    rig.host.vibrations.clear()
    rig.wait(60)
    rig.click("Watch", finger=1)
    rig.wait(rig.screen.timeline.length + 60)
    assert rig.host.vibrations == []


@pytest.mark.parametrize("hand", ["right", "left"])
def test_on_an_upright_phone_joes_three_orders_are_as_large_as_his_arrows(hand):
    touch = playing("crossing&mode=arcade", ((1170, 1992), 3), {"hand": hand}).area.touch
    boxes = sorted(key.box for key in (touch.keys | touch.rocker).values())
    assert len({(box.y, box.width, box.height) for box in boxes}) == 1
    assert all(left.right < right.x for left, right in pairwise(boxes))
    assert (touch.rocker[Action.LEFT].box == boxes[0]) == (hand == "right")
