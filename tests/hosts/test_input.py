"""pygame's events, as the engine hears them."""

import pygame
import pytest
from pygame.event import Event

from games.engine.buttons import BUTTON_OF_KEY
from games.engine.host import Focus, Key, Pointer
from games.hosts.pygame_input import KEY_CODES, translate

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


@pytest.mark.parametrize(("code", "scancode"), KEYS.items())
def test_a_key_has_the_name_that_a_browser_gives_it(code, scancode):
    assert translate(Event(pygame.KEYDOWN, scancode=scancode)) == Key(code, down=True)
    assert translate(Event(pygame.KEYUP, scancode=scancode)) == Key(code, down=False)


def test_a_key_is_known_by_its_place_whatever_the_layout():
    french_z = Event(pygame.KEYDOWN, scancode=pygame.KSCAN_W, key=pygame.K_z)
    assert translate(french_z) == Key("KeyW", down=True)


def test_every_key_of_the_cabinet_can_be_pressed():
    assert set(BUTTON_OF_KEY) <= set(KEY_CODES.values())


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
    assert translate(event) == heard


@pytest.mark.parametrize(
    "event",
    [
        Event(pygame.KEYDOWN, scancode=pygame.KSCAN_CAPSLOCK),
        Event(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT, pos=(3, 4)),
        Event(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_WHEELUP, pos=(3, 4)),
    ],
)
def test_other_keys_and_buttons_are_not_heard(event):
    assert translate(event) is None
