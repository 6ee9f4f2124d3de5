"""pygame's events, as the engine hears them."""

import pygame
import pytest
from pygame.event import Event

from games.engine.bindings import DEFAULTS, IN_MENUS, device_of
from games.engine.host import Focus, Key, Pointer, Wheel
from games.hosts.pygame_input import KEY_CODES, beyond_edge, translate

# The first and last key of each run of scancodes.
KEYS = {
    "KeyA": pygame.KSCAN_A,
    "KeyZ": pygame.KSCAN_Z,
    "Digit1": pygame.KSCAN_1,
    "Digit0": pygame.KSCAN_0,
    "Enter": pygame.KSCAN_RETURN,
    "Equal": pygame.KSCAN_EQUALS,
    "BracketLeft": pygame.KSCAN_LEFTBRACKET,
    "Backslash": pygame.KSCAN_BACKSLASH,
    "Semicolon": pygame.KSCAN_SEMICOLON,
    "Slash": pygame.KSCAN_SLASH,
    "Insert": pygame.KSCAN_INSERT,
    "PageDown": pygame.KSCAN_PAGEDOWN,
    "ArrowRight": pygame.KSCAN_RIGHT,
    "ArrowUp": pygame.KSCAN_UP,
    "NumpadEnter": pygame.KSCAN_KP_ENTER,
    "Numpad0": pygame.KSCAN_KP_0,
    "ShiftLeft": pygame.KSCAN_LSHIFT,
    "ShiftRight": pygame.KSCAN_RSHIFT,
}


def hear(event):
    return translate(event, (800, 600))


@pytest.mark.parametrize(("code", "scancode"), KEYS.items())
def test_a_key_has_the_name_that_a_browser_gives_it(code, scancode):
    assert hear(Event(pygame.KEYDOWN, scancode=scancode)) == Key(code, down=True)
    assert hear(Event(pygame.KEYUP, scancode=scancode)) == Key(code, down=False)


def test_the_wheel_scrolls_down_when_it_is_turned_towards_the_player():
    turns = [hear(Event(pygame.MOUSEWHEEL, precise_y=notches)) for notches in (-1, 0.5, 0)]
    assert turns == [Wheel(48), Wheel(-24), None]


def test_the_mouse_is_placed_in_device_pixels_on_a_dense_screen():
    assert translate(Event(pygame.MOUSEMOTION, pos=(30, 40)), (800, 600), 2) == (
        "move",
        60,
        80,
        None,
    )


def test_a_mouse_that_has_left_is_beyond_the_edge():
    places = [(-40, 9), (90, 300), (700, 300), (400, 590)]
    outside = [(-40, 9), (-1, 300), (800, 300), (400, 600)]
    assert [beyond_edge(place, (800, 600)) for place in places] == outside


def test_a_key_is_known_by_its_place_whatever_the_layout():
    french_z = Event(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z, unicode="z")
    assert hear(french_z) == Key("KeyW", down=True, text="z")


def test_a_release_and_a_control_key_type_nothing():
    assert hear(Event(pygame.KEYUP, scancode=pygame.KSCAN_W, unicode="z")).text == ""
    assert hear(Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, unicode="\r")).text == ""


def test_every_key_of_the_cabinet_can_be_pressed():
    codes = {*" ".join(DEFAULTS["keys"].values()).split(), *IN_MENUS}
    assert {code for code in codes if device_of(code) == "keys"} <= set(KEY_CODES.values())


@pytest.mark.parametrize(
    ("event", "heard"),
    [
        (Event(pygame.MOUSEMOTION, pos=(3, 4)), Pointer("move", 3, 4)),
        (Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(3, 4)), Pointer("down", 3, 4)),
        (Event(pygame.MOUSEBUTTONUP, button=1, pos=(3, 4)), Pointer("up", 3, 4)),
        (Event(pygame.WINDOWFOCUSLOST), Focus(gained=False)),
        (Event(pygame.WINDOWMINIMIZED), Focus(gained=False)),
        (Event(pygame.WINDOWFOCUSGAINED), Focus(gained=True)),
    ],
)
def test_the_mouse_and_the_focus_are_heard(event, heard):
    assert hear(event) == heard


@pytest.mark.parametrize(
    "event",
    [
        Event(pygame.KEYDOWN, scancode=pygame.KSCAN_CAPSLOCK),
        Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=(3, 4)),
        Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_WHEELUP, pos=(3, 4)),
    ],
)
def test_other_keys_and_buttons_are_not_heard(event):
    assert hear(event) is None


@pytest.mark.parametrize(
    ("finger", "mouse", "phase"),
    [
        (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, "down"),
        (pygame.FINGERMOTION, pygame.MOUSEMOTION, "move"),
        (pygame.FINGERUP, pygame.MOUSEBUTTONUP, "up"),
    ],
)
def test_a_finger_is_heard_once_in_the_windows_pixels(finger, mouse, phase):
    touch = {"finger_id": 7, "x": 0.25, "y": 0.5}
    assert hear(Event(finger, touch, touch_id=1)) == Pointer(phase, 200, 300, finger=7)
    assert hear(Event(mouse, button=1, pos=(200, 300), touch=True)) is None
    assert hear(Event(finger, touch, touch_id=-1)) is None
