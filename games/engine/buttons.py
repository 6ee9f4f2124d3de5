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
    REWIND = "rewind"
    MUTE = "mute"
    FULLSCREEN = "fullscreen"


WAYS = {Button.UP: Way.UP, Button.LEFT: Way.LEFT, Button.DOWN: Way.DOWN, Button.RIGHT: Way.RIGHT}

Held = dict[str, Button]
"""The buttons that are down, oldest first, each under the name of whatever holds it."""
