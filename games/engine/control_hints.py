"""How a game is played on each device, and the words that say so."""

from functools import lru_cache
from typing import Literal, NamedTuple

from games.engine.actions import Action
from games.engine.bindings import DEFAULTS, Bindable, Bindings

Device = Literal["keys", "pad", "mouse", "touch"]

DEVICE_NAMES: dict[Device, str] = {
    "keys": "Keys",
    "pad": "Gamepad",
    "mouse": "Mouse",
    "touch": "Touch",
}
Gesture = Literal["drag", "hop", "swipe", "rocker"]
"""How a finger steers: by sliding an aim, by a flick for each hop, by swipes that hold a way, or
on a pair of buttons for left and right."""


@lru_cache(maxsize=8)
def _with_names(text: str, device: Bindable, bindings: Bindings) -> str:
    return text.format_map({each.value: bindings.name(device, each) for each in DEFAULTS[device]})


class Hint(NamedTuple):
    buttons: str
    """The words for keys and gamepads. `{act}`, `{left}` and the like become the player's keys."""
    touch: str
    mouse: str = ""
    """The words for a mouse, in a game where it does more than a finger would."""

    def words(self, device: Device, bindings: Bindings) -> str:
        if device == "keys" or device == "pad":
            return _with_names(self.buttons, device, bindings)
        if device == "mouse":
            return self.mouse or self.touch.replace("tap", "click").replace("Tap", "Click")
        return self.touch


class ControlHints(NamedTuple):
    hint: Hint
    gesture: Gesture
    buttons: tuple[tuple[str, Action], ...] = ()
    """The labelled touch buttons for the thumb that does not steer."""
