"""Gamepads through SDL, told in the web's standard mapping."""

import os
from collections.abc import Iterable

import pygame
from pygame.joystick import JoystickType

from games.engine.host import Pad, PadUnplugged

try:
    from pygame._sdl2 import controller
except ImportError:  # Not every build of pygame has it.
    controller = None  # type: ignore[assignment]

# SDL's name for each button of the standard mapping. Its triggers are axes.
_NAMES = (
    "A B X Y LEFTSHOULDER RIGHTSHOULDER TRIGGERLEFT TRIGGERRIGHT BACK START LEFTSTICK RIGHTSTICK "
    "DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT"
)
_FULL_TILT = 32768
_PAD_BUTTONS = 16
_FIRST_WAY = 12
_RUMBLE = 0.6


class Gamepads:
    """Each pad is read in one way only: by SDL's map of it, or else as a bare joystick."""

    def __init__(self) -> None:
        self._joysticks: dict[int, JoystickType] = {}
        self._mapped: dict[int, controller.Controller] = {}
        self._reported: dict[int, Pad] = {}
        # As on the web, A is the lowest button, whatever is printed on it.
        os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
        try:
            pygame.joystick.init()
            if controller:
                controller.init()
                # pygame closes its controllers by itself only the first time that it quits.
                pygame.register_quit(controller.quit)
        except (pygame.error, NotImplementedError):
            return  # With no driver, no pad is ever announced.

    def poll(self, events: Iterable[pygame.event.Event]) -> list[Pad | PadUnplugged]:
        """SDL announces the pads that are there from the start as it does later ones."""
        news: list[Pad | PadUnplugged] = []
        for event in events:
            if event.type == pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            elif event.type == pygame.JOYDEVICEREMOVED and event.instance_id in self._joysticks:
                self._close(event.instance_id)
                news.append(PadUnplugged(event.instance_id))
        for number, joystick in self._joysticks.items():
            mapped = self._mapped.get(number)
            pad = _read_mapped(number, mapped) if mapped else _read_bare(number, joystick)
            if pad != self._reported.get(number, Pad(number)):
                self._reported[number] = pad
                news.append(pad)
        return news

    @property
    def has_any(self) -> bool:
        return bool(self._joysticks)

    def rumble(self, milliseconds: int) -> None:
        """Shake the pads that have been used. One with no motor does nothing."""
        for number in self._reported:
            self._joysticks[number].rumble(_RUMBLE, _RUMBLE, milliseconds)

    def _open(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
            number = joystick.get_instance_id()
            self._joysticks[number] = joystick
            if controller and controller.is_controller(index):
                self._mapped[number] = controller.Controller(index)
        except (pygame.error, IndexError):
            return  # It is gone already, or the system keeps it from us.

    def _close(self, number: int) -> None:
        self._reported.pop(number, None)
        if mapped := self._mapped.pop(number, None):
            mapped.quit()
        self._joysticks.pop(number).quit()


def _read_mapped(number: int, pad: "controller.Controller") -> Pad:
    pressed = (
        pad.get_axis(getattr(pygame, f"CONTROLLER_AXIS_{name}")) > _FULL_TILT // 2
        if name.startswith("TRIGGER")
        else pad.get_button(getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
        for name in _NAMES.split()
    )
    stick = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
    x, y = (round(100 * pad.get_axis(axis) / _FULL_TILT) for axis in stick)
    return Pad(number, _bits(pressed), x, y)


def _read_bare(number: int, joystick: JoystickType) -> Pad:
    """Buttons keep their numbers. A hat, if there is one, takes the place of 12 to 15."""
    count = min(joystick.get_numbuttons(), _FIRST_WAY if joystick.get_numhats() else _PAD_BUTTONS)
    buttons = _bits(joystick.get_button(button) for button in range(count))
    for hat in range(joystick.get_numhats()):
        right, up = joystick.get_hat(hat)
        buttons |= _bits((up > 0, up < 0, right < 0, right > 0)) << _FIRST_WAY
    axes = range(min(joystick.get_numaxes(), 2))
    return Pad(number, buttons, *(round(100 * joystick.get_axis(axis)) for axis in axes))


def _bits(pressed: Iterable[bool]) -> int:
    return sum(is_pressed << bit for bit, is_pressed in enumerate(pressed))
