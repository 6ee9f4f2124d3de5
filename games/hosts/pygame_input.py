"""Turns pygame's events into the engine's."""

from pathlib import Path
from typing import Literal

import pygame

from games.core.errors import CoinlessError
from games.engine.host import FileOpened, Focus, HostEvent, Key, LinkOpened, Pointer
from games.engine.stage import Size
from games.hosts.files import read_file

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


def translate(event: pygame.event.Event, window: Size) -> HostEvent | None:
    """SDL may echo a finger as the mouse, and the mouse as a finger. Neither echo is heard."""
    if getattr(event, "touch", False):
        return None
    match event.type:
        case kind if kind in _FINGER_PHASES and event.touch_id != _MOUSE_AS_FINGER:
            x, y = int(event.x * window[0]), int(event.y * window[1])
            return Pointer(_FINGER_PHASES[kind], x, y, event.finger_id)
        case pygame.KEYDOWN if _is_paste(event):
            return _link_in(pygame.scrap.get_text())
        case pygame.DROPTEXT:
            return _link_in(event.text)
        case pygame.KEYDOWN | pygame.KEYUP if event.scancode in KEY_CODES:
            return Key(KEY_CODES[event.scancode], event.type == pygame.KEYDOWN, _typed(event))
        case pygame.MOUSEMOTION:
            return Pointer("move", *event.pos)
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            return Pointer("down", *event.pos)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return Pointer("up", *event.pos)
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
            return Focus(gained=False)
        case pygame.WINDOWFOCUSGAINED:
            return Focus(gained=True)
        case pygame.DROPFILE:
            return _dropped(Path(event.file))
    return None


def _typed(event: pygame.event.Event) -> str:
    """Enter, Backspace and the like type control characters in pygame, and nothing on the web."""
    text: str = getattr(event, "unicode", "") if event.type == pygame.KEYDOWN else ""
    return text if len(text) == 1 and text.isprintable() else ""


def _is_paste(event: pygame.event.Event) -> bool:
    modifiers = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    return bool(modifiers) and event.key == pygame.K_v


def _link_in(text: str) -> LinkOpened | None:
    fragment = text.partition("#")[2]
    return LinkOpened(fragment) if fragment.startswith(("run", "game")) else None


def _dropped(path: Path) -> FileOpened:
    try:
        return FileOpened(path.name, read_file(path))
    except CoinlessError:
        return FileOpened(path.name, None)
