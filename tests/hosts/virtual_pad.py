"""A gamepad that SDL itself simulates, so that pygame meets it as it would a real one."""

import ctypes
import sys
from pathlib import Path

import pygame
import pytest

# SDL's joystick types. It has a map of the first and none of the second.
GAME_CONTROLLER, ARCADE_STICK = 1, 3
FULL_TILT = 32767


def loaded_sdl():
    if sys.platform != "linux":
        pytest.skip("Finding pygame's own SDL needs Linux")
    files = Path("/proc/self/maps").read_text().split()
    return ctypes.CDLL(next(file for file in files if "/libSDL2-2" in file))


class VirtualPad:
    def __init__(self, kind):
        self._sdl = loaded_sdl()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(kind, 6, 16, int(kind == ARCADE_STICK))
        assert self._index >= 0, pygame.get_error()
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self.number = self._sdl.SDL_JoystickInstanceID(self._joystick)
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self.set("Axis", trigger, -FULL_TILT)

    def set(self, part, number, value):
        """A `Button`, an `Axis` or a `Hat`."""
        setter = getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")
        assert setter(self._joystick, number, value) == 0

    def unplug(self):
        assert self._sdl.SDL_JoystickDetachVirtual(self._index) == 0
