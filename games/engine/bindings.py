"""Which key or gamepad button works which action."""

from collections.abc import Mapping
from typing import Literal

from games.engine.actions import WAYS, Action

Bindable = Literal["keys", "pad"]

DEFAULTS: dict[Bindable, dict[Action, str]] = {
    "keys": {
        Action.UP: "ArrowUp KeyW",
        Action.DOWN: "ArrowDown KeyS",
        Action.LEFT: "ArrowLeft KeyA",
        Action.RIGHT: "ArrowRight KeyD",
        Action.ACT: "Space",
        Action.PAUSE: "KeyP",
        Action.REWIND: "KeyR Backspace",
        Action.MUTE: "KeyM",
        Action.FULLSCREEN: "KeyF",
    },
    "pad": {
        Action.UP: "PadUp",
        Action.DOWN: "PadDown",
        Action.LEFT: "PadLeft",
        Action.RIGHT: "PadRight",
        Action.ACT: "PadA PadX",
        Action.PAUSE: "PadSelect",
        Action.REWIND: "PadY PadLB",
    },
}

# These two tables come before the player's own, so that nobody can lock themselves out.
RESERVED = {
    "Enter": Action.CONFIRM,
    "NumpadEnter": Action.CONFIRM,
    "Escape": Action.PAUSE,
    "PadStart": Action.PAUSE,
    **{f"PadStick{way.value.title()}": way for way in WAYS},
}
IN_MENUS = {
    **RESERVED,
    **{f"{kind}{way.value.title()}": way for way in WAYS for kind in ("Arrow", "Pad")},
    "PadA": Action.CONFIRM,
    "PadStart": Action.CONFIRM,
    "PadB": Action.PAUSE,
}

_SIGNS = {"Up": "↑", "Down": "↓", "Left": "←", "Right": "→"}


def device_of(code: str) -> Bindable:
    return "pad" if code.startswith("Pad") else "keys"


def name_of(code: str) -> str:
    """What a player would call a key or a gamepad button."""
    for prefix in ("Key", "Digit", "Arrow", "Pad"):
        code = code.removeprefix(prefix)
    return _SIGNS.get(code, code.replace("Numpad", "Num")[:12])


def _setting(device: Bindable, action: Action) -> str:
    return f"{device}/{action.value}"


def default_bindings(device: Bindable) -> dict[str, str]:
    """The choices that undo all rebinding."""
    return {_setting(device, action): codes for action, codes in DEFAULTS[device].items()}


class Bindings:
    def __init__(self, choices: Mapping[str, str]) -> None:
        self._codes = {
            (device, action): choices.get(_setting(device, action), "").split() or codes.split()
            for device, actions in DEFAULTS.items()
            for action, codes in actions.items()
        }
        self._actions = {
            code: action for (_, action), codes in self._codes.items() for code in codes
        }

    def action(self, code: str, in_menu: bool) -> Action | None:
        return (IN_MENUS if in_menu else RESERVED).get(code) or self._actions.get(code)

    def name(self, device: Bindable, action: Action) -> str:
        return name_of(self._codes[device, action][0])

    def rebound(self, action: Action, code: str) -> dict[str, str]:
        """The choices that give `code` to `action`. An action left with none takes its old one."""
        device = device_of(code)
        choices = {_setting(device, action): code}
        loser = self._actions.get(code, action)
        if loser is not action and (device, loser) in self._codes:
            left = [other for other in self._codes[device, loser] if other != code]
            choices[_setting(device, loser)] = " ".join(left or self._codes[device, action][:1])
        return choices
