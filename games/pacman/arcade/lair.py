"""When the ghosts that wait in the lair are let out."""

from collections.abc import Callable
from dataclasses import dataclass

from games.core.clock import seconds
from games.pacman.pieces import GhostColour

QUEUE = (GhostColour.PINK, GhostColour.BLUE, GhostColour.YELLOW)
DOTS_AFTER_A_DEATH = (7, 17, 32)
"""After a death, each ghost of the QUEUE waits until this many dots have been eaten since."""
PATIENCE_TICKS = seconds(4)
"""The next ghost is freed if PacMan eats no dot for this long."""


@dataclass(slots=True)
class Lair:
    """Frees the ghosts in turn. Its count of dots restarts for each ghost, except after a death."""

    is_after_death: bool = False
    freed: int = 0
    dots: int = 0
    hungry_ticks: int = 0

    @property
    def is_empty(self) -> bool:
        return self.freed == len(QUEUE)

    def count_dot(self) -> None:
        self.dots += 1
        self.hungry_ticks = 0

    def release(
        self, level_dots: tuple[int, ...], share: Callable[[int], int]
    ) -> GhostColour | None:
        """Let a tick pass, and tell who may leave on it. `share` fits a count to the maze."""
        if self.is_empty:
            return None
        due = (DOTS_AFTER_A_DEATH if self.is_after_death else level_dots)[self.freed]
        self.hungry_ticks += 1
        if self.hungry_ticks >= PATIENCE_TICKS:
            self.hungry_ticks = 0
        elif self.dots < share(due):
            return None
        if not self.is_after_death:
            self.dots = 0
        self.freed += 1
        return QUEUE[self.freed - 1]
