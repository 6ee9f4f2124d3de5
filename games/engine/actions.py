"""The cabinet's buttons, and which are held."""

from enum import Enum

from games.core.controls import Way


class Action(Enum):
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


WAYS = {Action.UP: Way.UP, Action.LEFT: Way.LEFT, Action.DOWN: Way.DOWN, Action.RIGHT: Way.RIGHT}

Held = dict[str, Action]
"""The buttons that are down, oldest first, each under the name of whatever holds it."""
