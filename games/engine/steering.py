"""Gathers a player's presses into one `Controls` a tick."""

from games.core.controls import Controls, Scheme, Way
from games.engine.actions import WAYS, Action, Held
from games.engine.aim import Aim

MOST_WAITING_PRESSES = 4
CLICK_TICKS = 8
"""A click or a touch button acts for at least this long, so that most are alike in a link."""


class Steering:
    """Presses wait here for the next tick, so that a tap shorter than a frame is never lost."""

    def __init__(self, scheme: Scheme, held: Held) -> None:
        self._scheme = scheme
        self.held = held
        self._pressed: list[Way] = []
        self._acted = False
        self._click_ticks = 0
        self._pointer = 0
        self._aim: Aim | None = None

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
                self._click_ticks = CLICK_TICKS if action is Action.ACT else self._click_ticks

    def point(self, x: int) -> None:
        """Aim at `x` until a direction is held."""
        if self._scheme.aims:
            self._pointer, self._aim = x, self._aim or Aim(x)

    def forget_presses(self) -> None:
        self._pressed.clear()
        self._acted, self._click_ticks = False, 0

    def next_controls(self) -> Controls:
        scheme = self._scheme
        pressed = self._pressed.pop(0) if self._pressed else None
        newest_first = (pressed, *(WAYS.get(action) for action in reversed(self.held.values())))
        held = next((way for way in newest_first if way in scheme.holds), None)
        if held:
            self._aim = None
        is_acting = self._acted or self._click_ticks > 0 or Action.ACT in self.held.values()
        self._acted, self._click_ticks = False, max(self._click_ticks - 1, 0)
        aim = self._aim.follow(self._pointer) if self._aim else None
        tapped = pressed if pressed in scheme.taps else None
        return Controls(held, tapped, scheme.acts and is_acting, aim)
