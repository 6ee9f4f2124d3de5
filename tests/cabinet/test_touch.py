from itertools import combinations

import pytest

from games.catalog import GAMES
from games.core.box import Box
from games.core.controls import Way
from games.engine.actions import Action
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
    return next(box for box, each in touch.keys + touch.rocker if each is button).centre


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


def test_a_drag_that_ends_on_the_toolbar_presses_nothing():
    rig = playing("invaders")
    rig.point("down", *rig.area.touch.steer_zone.centre, finger=1)
    rig.point("up", *rig.button("Exit").centre, finger=1)
    assert rig.status["scene"] == "play"


@pytest.mark.parametrize("phone", PHONES, ids=["portrait", "landscape"])
def test_the_left_handed_switch_swaps_the_thumbs(phone):
    right, left = (playing("crossing", phone, {"hand": hand}) for hand in ("right", "left"))
    assert key(right, Action.LEFT)[0] < key(right, Action.RIGHT)[0] < key(right, Action.UP)[0]
    assert key(left, Action.UP)[0] < key(left, Action.LEFT)[0] < key(left, Action.RIGHT)[0]


@pytest.mark.parametrize("phone", PHONES, ids=["portrait", "landscape"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_controls_are_thumb_sized_and_cover_neither_the_field_nor_each_other(game, phone):
    for mode in game.load().modes:
        rig = playing(f"{game.name}&mode={mode}", phone)
        touch, stage = rig.area.touch, rig.host.stage
        boxes = [box for box, _ in touch.keys + touch.rocker]
        boxes += [choice.box for choice in rig.screen.widgets()]
        boxes += [] if touch.rocker else [touch.steer_zone]
        assert all(min(box[2:]) * stage.scale / 2 >= 44 for box in boxes)
        assert all(box.within(Box(0, 0, *stage[:2])) == box for box in boxes)
        assert not any(a.overlaps(b) for a, b in combinations([*boxes, rig.field], 2))


@pytest.mark.parametrize("phone", PHONES, ids=["portrait", "landscape"])
@pytest.mark.parametrize(
    "path",
    [
        "",
        "Daily",
        "More",
        "More/Settings",
        "More/Settings/Keys",
        "Records",
        "Instructions",
        "Customize",
        "Exit",
    ],
)
def test_every_menu_fits_a_phone_with_thumb_sized_buttons(phone, path):
    rig = Rig("game=crossing", FakeHost(*phone))
    for label in filter(None, path.split("/")):
        rig.click(label, finger=1)
    stage, boxes = rig.host.stage, [choice.box for choice in rig.screen.menu.buttons]
    assert all(min(box[2:]) * stage.scale / 2 >= 44 for box in boxes)
    assert all(box.within(Box(0, 0, *stage[:2])) == box for box in boxes)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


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


def test_a_mouse_gets_the_touch_controls_by_clicking_in_play_and_not_by_starting_it():
    rig = Rig("game=leap")
    rig.click("Start game")
    assert rig.area.hint().startswith("Keys")
    rig.tap(*rig.field.centre, finger=None)
    assert (rig.area.hint()[:12], taps(rig)) == ("Mouse: click", [Way.UP])
