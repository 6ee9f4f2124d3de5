"""What a key, a gamepad button or a finger can be bound to."""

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
"""The actions that are held, oldest first, each under the name of whatever holds it."""
