"""The 1978 march, which ripples through the horde one alien at a time."""

from dataclasses import dataclass, field

from games.invaders.arcade_1.units import height_in_units, width_in_units
from games.invaders.pieces import COLUMNS, ROWS, Alien, Horde

STRIDE = width_in_units(2)
DROP = height_in_units(8)
SLOWEST_BEAT_TICKS, FASTEST_BEAT_TICKS = 52, 5
FEW_ALIENS = 8
"""A horde this small sends no divers and drops faster bombs. A smaller one sees no spaceship."""


def rank(alien: Alien) -> int:
    """An alien's turn in the ripple: bottom row first, from left to right. It never changes."""
    return (ROWS - 1 - alien.row) * COLUMNS + alien.column


def alien_of_rank(horde: Horde, wanted: int) -> Alien:
    """The alien that has this rank, which must be alive."""
    rows_up, column = divmod(wanted, COLUMNS)
    return next(alien for alien in horde.columns[column] if alien.row == ROWS - 1 - rows_up)


def head_count(horde: Horde) -> int:
    return sum(map(len, horde.columns))


@dataclass(slots=True)
class Ripple:
    """The horde's march: one alien moves each tick, so the fewer they are, the faster they go."""

    waiting: list[int] = field(default_factory=list)
    """The ranks that have yet to make this step."""
    is_dropping: bool = False
    beats: int = 0
    beat_wait_ticks: int = 0

    def begin_step(self, horde: Horde) -> None:
        """With no room for a stride, the step is a drop, and the horde turns."""
        self.waiting = sorted(map(rank, horde.aliens))
        self.is_dropping = horde.room < STRIDE
        if self.is_dropping:
            horde.heading *= -1

    def move_next(self, horde: Horde, tick: int) -> Alien:
        alien = alien_of_rank(horde, self.waiting.pop(0))
        if self.is_dropping:
            alien.move(0, DROP, tick)
        else:
            alien.move(STRIDE * horde.heading, 0, tick)
        return alien

    def forget(self, alien: Alien) -> None:
        """Cancel the turn of a destroyed alien."""
        if rank(alien) in self.waiting:
            self.waiting.remove(rank(alien))

    def keep_time(self, horde: Horde) -> bool:
        """Tell whether a note of the march falls on this tick."""
        self.beat_wait_ticks -= 1
        if self.beat_wait_ticks > 0:
            return False
        slack = (SLOWEST_BEAT_TICKS - FASTEST_BEAT_TICKS) * (head_count(horde) - 1)
        self.beat_wait_ticks = FASTEST_BEAT_TICKS + slack // (ROWS * COLUMNS - 1)
        self.beats += 1
        return True
