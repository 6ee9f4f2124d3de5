"""Turns the display's frames, at any rate, into 60 ticks a second."""

from games.core.clock import TICKS_PER_SECOND

MOST_TICKS_A_FRAME = 5
"""After a stall the game falls behind rather than leaps ahead."""
SLACK_TICKS = 0.75
"""How far the count may drift from the clock before a frame's ticks make up for it."""


class FrameClock:
    def __init__(self) -> None:
        self._last_ms: float | None = None
        self._owed = 0.0

    def ticks_due(self, now_ms: float) -> int:
        """How many ticks belong to the frame shown at `now_ms`."""
        elapsed_ms = 0.0 if self._last_ms is None else max(now_ms - self._last_ms, 0)
        self._last_ms = now_ms
        elapsed = min(elapsed_ms * TICKS_PER_SECOND / 1000, MOST_TICKS_A_FRAME)
        self._owed += elapsed
        # A frame of about one tick gets exactly one, so jitter never doubles or skips a tick.
        ticks = int(elapsed + 0.4)
        if abs(self._owed - ticks) >= SLACK_TICKS:
            ticks = max(round(self._owed), 0)
        self._owed -= ticks
        return ticks
