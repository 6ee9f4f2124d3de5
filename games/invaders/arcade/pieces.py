"""The 1978 machine's measures, the rippling march, and the aliens' shots."""

from dataclasses import dataclass, field
from typing import Literal

from games.core.box import Box, clamp
from games.invaders.pieces import (
    BOMB_HEIGHT,
    BOMB_WIDTH,
    CENTER_START,
    COLUMNS,
    FIELD,
    ROWS,
    Alien,
    Horde,
)


def across(pixels_1978: int) -> int:
    """A length on a screen 224 pixels wide, in units of this field."""
    return pixels_1978 * FIELD.width // 224


def down(pixels_1978: int) -> int:
    """A length on a screen 256 pixels tall, in units of this field."""
    return pixels_1978 * FIELD.height // 256


STRIDE = across(2)
DROP = down(8)
SLOWEST_BEAT_TICKS, FASTEST_BEAT_TICKS = 52, 5

BOMB_STEP_TICKS = 3
BOMB_STEP, LAST_BOMB_STEP = down(4), down(5)
FEW_ALIENS = 8
RELOAD_TICKS = ((3000, 21), (2000, 24), (1000, 33), (200, 48), (0, 144))
"""From one alien shot to the next, once the score has reached so much."""

BombKind = Literal["seeker", "plunger", "zigzag", "spark"]
HORDE_BOMBS: tuple[BombKind, ...] = ("seeker", "plunger", "zigzag")
"""The seeker is aimed, and the others pick columns. Sparks are for divers and the mothership."""


def reload_ticks(score: int) -> int:
    return next(ticks for least, ticks in RELOAD_TICKS if score >= least)


def rank(alien: Alien) -> int:
    """Its place in the ripple: bottom row first, from left to right."""
    return (ROWS - 1 - alien.row) * COLUMNS + alien.column


def ranked(horde: Horde, wanted: int) -> Alien:
    """The living alien of that rank."""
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
        alien = ranked(horde, self.waiting.pop(0))
        if self.is_dropping:
            alien.move(0, DROP, tick)
        else:
            alien.move(STRIDE * horde.heading, 0, tick)
        return alien

    def excuse(self, alien: Alien) -> None:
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


@dataclass(slots=True)
class Bomb:
    kind: BombKind
    box: Box
    dx: int
    dy: int
    """`dx` and `dy` are one step."""
    waited_ticks: int = 0

    def __deepcopy__(self, memo: object) -> "Bomb":
        return Bomb(self.kind, self.box, self.dx, self.dy, self.waited_ticks)

    @staticmethod
    def dropped(kind: BombKind, x: int, y: int, dx: int = 0, dy: int = BOMB_STEP) -> "Bomb":
        return Bomb(kind, Box.around(x, y, BOMB_WIDTH, BOMB_HEIGHT), dx, dy)

    @staticmethod
    def aimed(x: int, y: int, mark_x: int, dy: int = BOMB_STEP) -> "Bomb":
        """A spark that lands at `mark_x`, unless it would have to fly flatter than it falls."""
        steps = max((CENTER_START.centre[1] - y) // dy, 1)
        return Bomb.dropped("spark", x, y, clamp((mark_x - x) // steps, -dy, dy), dy)

    def fall(self) -> bool:
        """Tell whether it moved, as it does on every third tick."""
        self.waited_ticks = (self.waited_ticks + 1) % BOMB_STEP_TICKS
        if self.waited_ticks:
            return False
        self.box = self.box.moved(self.dx, self.dy)
        return True
