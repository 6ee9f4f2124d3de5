"""Turns pygame's events into the engine's."""

import re
from pathlib import Path
from typing import Literal

import pygame

from games.engine.host import Focus, HostEvent, Key, LinkOpened, Pointer, Wheel
from games.engine.stage import Size
from games.hosts.files import opened

# SDL's scancodes are USB usage numbers, so they name a key's place whatever the layout.
_KEYS_FROM = {
    4: [f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
    30: [f"Digit{digit}" for digit in "1234567890"],
    40: ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal"],
    47: ["BracketLeft", "BracketRight", "Backslash"],
    51: ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"],
    73: ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"],
    79: ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"],
    88: ["NumpadEnter", *(f"Numpad{digit}" for digit in "1234567890")],
    225: ["ShiftLeft"],
    229: ["ShiftRight"],
}
KEY_CODES = {
    first + offset: code for first, codes in _KEYS_FROM.items() for offset, code in enumerate(codes)
}
_FINGER_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_MOUSE_AS_FINGER = -1
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
# A run, level or challenge states its length, so it may be wrapped and have words after it.
_FRAGMENT = re.compile(r"#((?:run|level|challenge)[=%].*|(?:game[=%]|today\b)\S*)", re.DOTALL)
NOTCH_PIXELS = 48
"""How far one notch of the wheel scrolls."""


def translate(event: pygame.event.Event, window: Size, ratio: float = 1) -> HostEvent | None:
    """SDL may echo a finger as the mouse, and the mouse as a finger. Neither echo is heard.

    The window's size is in device pixels. SDL places the mouse in points, each `ratio` of those.
    """
    if getattr(event, "touch", False):
        return None
    match event.type:
        case kind if kind in _FINGER_PHASES and event.touch_id != _MOUSE_AS_FINGER:
            x, y = int(event.x * window[0]), int(event.y * window[1])
            return Pointer(_FINGER_PHASES[kind], x, y, event.finger_id)
        case pygame.KEYDOWN if _is_paste(event):
            return _link_in(_clipboard())
        case pygame.DROPTEXT:
            return _link_in(event.text)
        case pygame.KEYDOWN | pygame.KEYUP if event.scancode in KEY_CODES:
            return Key(KEY_CODES[event.scancode], event.type == pygame.KEYDOWN, _typed(event))
        case kind if kind in _MOUSE_EVENTS:
            return _mouse(event, ratio)
        case pygame.MOUSEWHEEL if pixels := round(-event.precise_y * NOTCH_PIXELS):
            return Wheel(pixels)
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            return Focus(gained=False)
        case pygame.WINDOWFOCUSGAINED:
            return Focus(gained=True)
        case pygame.DROPFILE:
            return opened(Path(event.file))
    return None


def _mouse(event: pygame.event.Event, ratio: float) -> Pointer | None:
    x, y = (round(length * ratio) for length in event.pos)
    if event.type == pygame.MOUSEMOTION:
        return Pointer("move", x, y)
    if event.button != pygame.BUTTON_LEFT:
        return None
    return Pointer("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", x, y)


def _typed(event: pygame.event.Event) -> str:
    """Enter, Backspace and the like type control characters in pygame, and nothing on the web."""
    text: str = getattr(event, "unicode", "") if event.type == pygame.KEYDOWN else ""
    return text if len(text) == 1 and text.isprintable() else ""


def _is_paste(event: pygame.event.Event) -> bool:
    modifiers = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(modifiers) and event.key == pygame.K_v


def _link_in(text: str) -> LinkOpened | None:
    found = _FRAGMENT.search(text)
    return LinkOpened(found[1]) if found else None


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, NotImplementedError, AttributeError):  # The stock runtime has none.
        return ""


def beyond_edge(place: tuple[int, int], window: Size) -> tuple[int, int]:
    """Where a mouse that has left is: this place if it is outside, or past the nearest edge."""
    (x, y), (width, height) = place, window
    if not (0 <= x < width and 0 <= y < height):
        return place
    exits = ((-1, y), (width, y), (x, -1), (x, height))
    return min(exits, key=lambda out: abs(out[0] - x) + abs(out[1] - y))
