"""What breaks blocks besides the ball: bombs, the laser and lightning."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from games.breakout.arcade.wall import Cell, Wall
from games.breakout.pieces import COURT
from games.core.box import Box
from games.core.clock import seconds
from games.core.units import to_units

FUSE_TICKS = 7

BOLT_SIZE = (to_units(2), to_units(8))
BOLT_SPEED = to_units(6)
"""A bolt is longer than its step, so it skips nothing."""
CANNON_INSET = to_units(4)
RELOAD_TICKS = seconds(0.5)

FEW_BLOCKS = 6
SHORT_WAIT_TICKS, LONG_WAIT_TICKS, REPEAT_TICKS = seconds(6), seconds(30), seconds(2)
"""How long lightning waits for a hit: with few blocks left, with many, and after it has struck."""


@dataclass(slots=True)
class Bombs:
    """The bombs that have been broken and are about to go off."""

    fuses: list[tuple[int, Cell]] = field(default_factory=list)
    """Each fuse is the tick on which a bomb goes off, and its cell. The earliest is first."""

    def light(self, cell: Cell, tick: int) -> None:
        self.fuses.append((tick + FUSE_TICKS, cell))

    def take_due(self, tick: int) -> Iterator[Cell]:
        """Remove the bombs whose fuses have burnt down, and yield their cells."""
        while self.fuses and self.fuses[0][0] <= tick:
            yield self.fuses.pop(0)[1]


@dataclass(slots=True)
class Laser:
    """The cannons at the ends of the paddle, and the bolts that they have fired."""

    bolts: list[Box] = field(default_factory=list)
    loaded_tick: int = 0
    """The first tick on which the laser can fire again."""

    def fire(self, paddle: Box, tick: int) -> bool:
        """Fire both cannons if they are loaded, and tell whether they were."""
        if tick < self.loaded_tick:
            return False
        self.loaded_tick = tick + RELOAD_TICKS
        for x in (paddle.x + CANNON_INSET, paddle.right - CANNON_INSET):
            self.bolts.append(Box.around(x, paddle.y, *BOLT_SIZE))
        return True

    def move_bolts(self, wall: Wall, hit: Callable[[Cell], object]) -> None:
        """Move the bolts for a tick. One that meets the wall is spent on a `hit` of one block."""
        flying = []
        for bolt in self.bolts:
            bolt = bolt.moved(0, -BOLT_SPEED)
            if cells := wall.blocks_in(bolt):
                hit(cells[-1])
            elif bolt.y > COURT.y:
                flying.append(bolt)
        self.bolts = flying


@dataclass(slots=True)
class Lightning:
    """Lightning helps a player who has hit nothing for a while, by breaking the highest block."""

    ticks_left: int = 0

    @staticmethod
    def target(wall: Wall) -> Cell | None:
        return next(wall.breakable(), None)

    def put_off(self, wall: Wall) -> None:
        self.ticks_left = SHORT_WAIT_TICKS if wall.blocks_left <= FEW_BLOCKS else LONG_WAIT_TICKS

    def repeat_soon(self) -> None:
        self.ticks_left = REPEAT_TICKS

    def count_down(self, wall: Wall) -> Cell | None:
        """Let a tick pass, and return the block to be struck if the wait is over."""
        self.ticks_left -= 1
        return None if self.ticks_left else self.target(wall)
