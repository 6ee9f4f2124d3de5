"""What can wreck the command center besides a diver: bombs, and a boss's strikes."""

from dataclasses import dataclass
from enum import IntEnum

from games.core.box import clamp
from games.core.units import to_units
from games.invaders.arcade.curves import Point
from games.invaders.pieces import BOMB_HEIGHT, BOMB_WIDTH, CommandCenter

HULL = CommandCenter().hull
BOMB_SPEED = to_units(3) // 2
BOMB_REACH = (HULL.width + BOMB_WIDTH) // 2
BOMB_DANGER_Y = HULL.y - BOMB_HEIGHT // 2
"""A bomb below this height, and within BOMB_REACH of the command center's middle, wrecks it."""
DIVER_REACH = HULL.width // 2 + to_units(4)
DIVER_DANGER_YS = range(HULL.y - to_units(4), HULL.bottom)


class BombKind(IntEnum):
    PLUNGER = 0
    SEEKER = 1
    ZIGZAG = 2
    SPARK = 3
    REBOUND = 4


@dataclass(slots=True)
class Bomb:
    kind: BombKind
    x: int
    y: int
    dx: int
    dy: int

    @staticmethod
    def aimed(kind: BombKind, start: Point, mark_x: int, speed: int) -> "Bomb":
        """A bomb that lands at `mark_x`, unless it would have to fly flatter than it falls."""
        ticks = max((HULL.y - start[1]) // speed, 1)
        return Bomb(kind, *start, clamp((mark_x - start[0]) // ticks, -speed, speed), speed)


@dataclass(slots=True)
class Strike:
    """A claw or a beam. It marks a stretch of ground, waits, and then wrecks what is there."""

    x: int
    half_width: int
    wait_ticks: int
    ticks_left: int
    dx: int = 0

    def advance(self) -> None:
        if self.wait_ticks:
            self.wait_ticks -= 1
        else:
            self.ticks_left -= 1
            self.x += self.dx

    def wrecks(self, x: int) -> bool:
        return not self.wait_ticks and abs(x - self.x) < self.half_width + HULL.width // 2


@dataclass(slots=True)
class Blast:
    """An explosion among the aliens. Its short fuse lets a row of kegs go off one by one."""

    x: int
    y: int
    reach: int
    fuse_ticks: int
