"""Gamepads on the desktop, simulated inside SDL."""

import pygame
import pytest

from games.engine.host import Pad, PadUnplugged
from games.engine.pads import BUTTONS
from games.hosts import pygame_pads
from games.hosts.desktop import DesktopHost
from tests.hosts.pad_tour import tour
from tests.hosts.virtual_pad import ARCADE_STICK, FULL_TILT, GAME_CONTROLLER, VirtualPad
from tests.rig import Rig

SDL_BUTTONS = {
    "A": pygame.CONTROLLER_BUTTON_A,
    "B": pygame.CONTROLLER_BUTTON_B,
    "Y": pygame.CONTROLLER_BUTTON_Y,
    "RB": pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    "Select": pygame.CONTROLLER_BUTTON_BACK,
    "Start": pygame.CONTROLLER_BUTTON_START,
    "Up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "Down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "Left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "Right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}


def bits(*names):
    return sum(1 << BUTTONS.index(f"Pad{name}") for name in names)


def pad_news(host):
    return [event for event in host.poll() if isinstance(event, Pad | PadUnplugged)]


@pytest.fixture
def host(monkeypatch):
    # An unseen window never has the focus.
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(640, 360)])
    return DesktopHost()


def plug(host, kind):
    pad = VirtualPad(kind)
    assert pad_news(host) == []
    return pad


def test_each_game_is_started_played_paused_and_left_by_gamepad_and_unplugging_pauses(host):
    rig = Rig()
    rig.host.poll = host.poll
    pad = plug(host, GAME_CONTROLLER)

    def push(name):
        for is_down in (True, False):
            pad.set("Button", SDL_BUTTONS[name], is_down)
            rig.wait(2, hertz=20)

    tour(push, lambda: rig.status)
    push("A")
    push("A")
    assert rig.status["scene"] == "play"
    pad.unplug()
    rig.wait()
    assert rig.status["scene"] == "pause"


def test_a_known_pad_is_told_once_in_the_standard_mapping(host):
    pad = plug(host, GAME_CONTROLLER)
    for name, button in SDL_BUTTONS.items():
        pad.set("Button", button, True)
        assert pad_news(host) == [Pad(pad.number, bits(name))]
        pad.set("Button", button, False)
    pad.set("Axis", pygame.CONTROLLER_AXIS_TRIGGERRIGHT, FULL_TILT)
    pad.set("Axis", pygame.CONTROLLER_AXIS_LEFTX, -FULL_TILT)
    pad.set("Axis", pygame.CONTROLLER_AXIS_LEFTY, FULL_TILT // 2)
    assert pad_news(host) == [Pad(pad.number, bits("RT"), -100, 50)]
    assert pad_news(host) == []


def test_with_no_map_a_hat_is_the_d_pad(host, monkeypatch):
    monkeypatch.setattr(pygame_pads, "controller", None)
    pad = plug(host, ARCADE_STICK)
    pad.set("Button", 9, True)
    pad.set("Hat", 0, pygame.HAT_LEFTUP)
    pad.set("Axis", 1, -FULL_TILT)
    assert pad_news(host) == [Pad(pad.number, bits("Start", "Left", "Up"), 0, -100)]
    pad.set("Hat", 0, pygame.HAT_RIGHTDOWN)
    assert pad_news(host) == [Pad(pad.number, bits("Start", "Right", "Down"), 0, -100)]


def test_a_pad_is_heard_beside_another_and_after_that_one_has_gone(host):
    first, second = plug(host, GAME_CONTROLLER), plug(host, GAME_CONTROLLER)
    first.unplug()
    second.set("Button", SDL_BUTTONS["A"], True)
    assert pad_news(host) == [PadUnplugged(first.number), Pad(second.number, bits("A"))]
    third = plug(host, GAME_CONTROLLER)
    third.set("Button", SDL_BUTTONS["B"], True)
    assert pad_news(host) == [Pad(third.number, bits("B"))]
