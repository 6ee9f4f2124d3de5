"""When the ghosts that wait in the lair are let out."""

from dataclasses import dataclass

from games.core.clock import seconds
from games.pacman.pieces import Colour

QUEUE = (Colour.PINK, Colour.BLUE, Colour.YELLOW)
DOTS_AFTER_A_DEATH = (7, 17, 32)
"""Since the death, for each of the queue."""
PATIENCE_TICKS = seconds(4)
"""This long without a dot frees the next ghost."""


@dataclass(slots=True)
class Lair:
    """The count of dots starts again for each ghost, except after a death."""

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

    def release(self, level_dots: tuple[int, ...]) -> Colour | None:
        """Let a tick pass, and tell who may leave on it."""
        if self.is_empty:
            return None
        due = (DOTS_AFTER_A_DEATH if self.is_after_death else level_dots)[self.freed]
        self.hungry_ticks += 1
        if self.hungry_ticks >= PATIENCE_TICKS:
            self.hungry_ticks = 0
        elif self.dots < due:
            return None
        if not self.is_after_death:
            self.dots = 0
        self.freed += 1
        return QUEUE[self.freed - 1]
