"""The cabinet's buttons, and which are held."""

from enum import Enum

from games.engine.controls import Way


class Button(Enum):
    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"
    ACT = "act"
    CONFIRM = "confirm"
    PAUSE = "pause"
    MUTE = "mute"
    FULLSCREEN = "fullscreen"


WAYS = {Button.UP: Way.UP, Button.LEFT: Way.LEFT, Button.DOWN: Way.DOWN, Button.RIGHT: Way.RIGHT}

_KEYS = {
    Button.UP: ("ArrowUp", "KeyW"),
    Button.LEFT: ("ArrowLeft", "KeyA"),
    Button.DOWN: ("ArrowDown", "KeyS"),
    Button.RIGHT: ("ArrowRight", "KeyD"),
    Button.ACT: ("Space",),
    Button.CONFIRM: ("Enter", "NumpadEnter"),
    Button.PAUSE: ("Escape", "KeyP"),
    Button.MUTE: ("KeyM",),
    Button.FULLSCREEN: ("KeyF",),
}
BUTTON_OF_KEY = {code: button for button, codes in _KEYS.items() for code in codes}

Held = dict[str, Button]
"""The buttons that are down, oldest first, each under the name of whatever holds it."""
