"""Gathers a player's presses into one `Controls` a tick."""

from games.core.controls import Controls, Scheme, Way
from games.engine.actions import WAYS, Action, Held

MOST_WAITING_PRESSES = 4


class Steering:
    """Presses wait here for the next tick, so that a tap shorter than a frame is never lost."""

    def __init__(self, scheme: Scheme, held: Held) -> None:
        self._scheme = scheme
        self.held = held
        self._pressed: list[Way] = []
        self._acted = False
        self._aim: int | None = None

    def press(self, action: Action) -> None:
        way = WAYS.get(action)
        if way is None:
            self._acted |= action is Action.ACT
        elif way in self._scheme.holds + self._scheme.taps:
            self._pressed = [*self._pressed, way][-MOST_WAITING_PRESSES:]

    def hold(self, holder: str, action: Action | None) -> None:
        """Have something other than a key hold an action down, or let go of it."""
        if self.held.get(holder) is not action:
            self.held.pop(holder, None)
            if action:
                self.held[holder] = action
                self.press(action)

    def point(self, x: int) -> None:
        """Aim at `x` until a direction is held."""
        if self._scheme.aims:
            self._aim = x

    def forget_presses(self) -> None:
        self._pressed.clear()
        self._acted = False

    def next_controls(self) -> Controls:
        scheme = self._scheme
        pressed = self._pressed.pop(0) if self._pressed else None
        newest_first = (pressed, *(WAYS.get(action) for action in reversed(self.held.values())))
        held = next((way for way in newest_first if way in scheme.holds), None)
        if held:
            self._aim = None
        act = scheme.acts and (self._acted or Action.ACT in self.held.values())
        self._acted = False
        return Controls(held, pressed if pressed in scheme.taps else None, act, self._aim)
