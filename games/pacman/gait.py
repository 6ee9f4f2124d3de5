"""How presses and held keys become PacMan's steps in Classic."""

from collections.abc import Container
from dataclasses import dataclass

from games.core.clock import seconds
from games.core.controls import Controls, Way
from games.pacman.pieces import PacMan

STEP_TICKS = 8
"""A held key repeats this often."""
QUICKEST_STEP_TICKS = 6
"""A press that comes sooner after a step waits until then, so mashing gains little."""
EARLY_TURN_TICKS = seconds(0.3)
"""How long a runner remembers a turn that was pressed and let go before its opening."""


@dataclass(slots=True)
class Gait:
    """Turns keys into steps. A press is one step, and a held key that repeats starts a run.

    The run lasts until PacMan misses a step. A runner keeps an even pace, and a blocked key
    carries him straight on to the first opening that way. From a standstill, a blocked key does
    nothing.
    """

    is_running: bool = False
    press: Way | None = None
    """The newest press that has not been obeyed."""
    press_ticks_left: int = 0

    def next_step(
        self, controls: Controls, pacman: PacMan, open_ways: Container[Way], tick: int
    ) -> Way | None:
        """The way to try on this tick, if any. It is blocked only for a press at a standstill."""
        self._note(controls.tapped)
        rested_ticks = tick - pacman.moved_at if pacman.steps else STEP_TICKS
        if self.is_running:
            if rested_ticks < STEP_TICKS:
                return None
            way = self._run(controls.held, pacman.facing, open_ways)
            self.is_running = way is not None
            return way
        if self.press and rested_ticks >= QUICKEST_STEP_TICKS:
            return self._take_press()
        if controls.held and controls.held in open_ways and rested_ticks >= STEP_TICKS:
            self.is_running = True
            return controls.held
        return None

    def _note(self, tapped: Way | None) -> None:
        if tapped:
            self.press, self.press_ticks_left = tapped, EARLY_TURN_TICKS
        elif self.press_ticks_left:
            self.press_ticks_left -= 1
        else:
            self.press = None

    def _take_press(self) -> Way | None:
        press, self.press, self.press_ticks_left = self.press, None, 0
        return press

    def _run(self, held: Way | None, facing: Way, open_ways: Container[Way]) -> Way | None:
        if self.press in open_ways:
            return self._take_press()
        if held is None:
            return None
        return next((way for way in (held, facing) if way in open_ways), None)
