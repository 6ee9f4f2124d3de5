"""Tells a deliberate press on a new screen from one that was meant for the screen before it."""

from games.core.clock import seconds
from games.engine.stage import TOUCH_TARGET_CSS

DOUBLE_TAP_TICKS = seconds(0.35)
SURPRISE_TICKS = seconds(0.5)
"""No press can be an answer to a screen that came unasked less than this long ago."""
RHYTHM_TICKS = seconds(0.8)
"""On such a screen, presses that follow each other within this are still the player's firing."""
MOST_REMEMBERED = 8

Spot = tuple[int, int] | None
"""Where a finger or the mouse pressed, in CSS pixels. None stands for any key that plays a game."""


def _is_near(spot: Spot, other: Spot) -> bool:
    if spot is None or other is None:
        return spot is other
    return max(abs(spot[0] - other[0]), abs(spot[1] - other[1])) <= TOUCH_TARGET_CSS


class LeftoverPresses:
    def __init__(self) -> None:
        self._tick = self._surprised_until = 0
        self._is_unasked = False
        self._recent: list[tuple[int, Spot]] = []
        self._left_over: list[tuple[int, Spot]] = []

    def update(self) -> None:
        self._tick += 1

    def on_new_screen(self, is_unasked: bool) -> None:
        self._is_unasked = is_unasked
        self._surprised_until = self._tick + SURPRISE_TICKS * is_unasked
        self._left_over = [press for press in self._recent if is_unasked or press[1]]

    @property
    def _echoes_since(self) -> int:
        """The earliest tick whose press can still be echoed."""
        return self._tick - (RHYTHM_TICKS if self._is_unasked else DOUBLE_TAP_TICKS)

    @property
    def is_settling(self) -> bool:
        """Some press of a pointer would be taken for a leftover now."""
        has_echo = any(spot and tick >= self._echoes_since for tick, spot in self._left_over)
        return has_echo or self._tick < self._surprised_until

    def note(self, spot: Spot) -> None:
        """Remember a press, or a finger's lifting."""
        self._recent = [*self._recent, (self._tick, spot)][-MOST_REMEMBERED:]

    def is_leftover(self, spot: Spot) -> bool:
        """Judge a press, and remember it."""
        self.note(spot)
        self._left_over = [press for press in self._left_over if press[0] >= self._echoes_since]
        is_echo = any(_is_near(spot, other) for _, other in self._left_over)
        if is_echo and self._is_unasked:
            self._left_over.append((self._tick, spot))
        return is_echo or self._tick < self._surprised_until
