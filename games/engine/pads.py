"""Turns the state of gamepads into presses and releases, as of keys."""

from games.engine.host import Key, Pad

# In the order of the web's standard mapping.
_NAMES = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right"
BUTTONS = tuple(f"Pad{name}" for name in _NAMES.split())
TILT_TO_PRESS = 50
TILT_TO_HOLD = 30
"""Less than it takes to press, so that a stick at the threshold does not chatter."""


class Pads:
    def __init__(self) -> None:
        self._down: dict[int, list[str]] = {}

    def keys(self, pad: Pad) -> list[Key]:
        before = self._down.get(pad.number, [])
        now = [code for bit, code in enumerate(BUTTONS) if pad.buttons >> bit & 1]
        now += _stick(pad, before)
        self._down[pad.number] = now
        released = [Key(code, False, pad=pad.number) for code in before if code not in now]
        return released + [Key(code, True, pad=pad.number) for code in now if code not in before]


def _stick(pad: Pad, before: list[str]) -> list[str]:
    """At most one way: that of the greatest tilt, with a head start for the one already held."""
    tilts = {"Up": -pad.y, "Down": pad.y, "Left": -pad.x, "Right": pad.x}
    tilt, code = max(
        (tilt + (TILT_TO_PRESS - TILT_TO_HOLD) * (f"PadStick{way}" in before), f"PadStick{way}")
        for way, tilt in tilts.items()
    )
    return [code] if tilt >= TILT_TO_PRESS else []
