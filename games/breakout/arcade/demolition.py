"""How a wall comes down: cracks, combos, bombs, and lightning for the last few blocks."""

from dataclasses import dataclass, field

from games.breakout.arcade.wall import BOMB, CRACKS, GAP, POINTS, STEEL, Cell, Wall
from games.core.clock import seconds
from games.core.world import World

BLOCKS_PER_MULTIPLE, TOP_MULTIPLE = 3, 5
FUSE_TICKS = 7
FEW_BLOCKS = 6
HELP_TICKS, LATE_HELP_TICKS, NEXT_HELP_TICKS = seconds(6), seconds(30), seconds(2)
"""How long lightning waits for a hit: with few blocks left, with many, and after it has struck."""


@dataclass(kw_only=True)
class Demolition(World):
    """The wall's half of the rules.

    Events: `steel`, `blast`, `lightning`; `crack` and `block`, with the code of the block's mark;
    `points`; and `combo`, with the new multiple.
    """

    wall: Wall = field(default_factory=lambda: Wall([]))
    fuses: list[tuple[int, Cell]] = field(default_factory=list)
    """Broken bombs, and the ticks on which they go off."""
    combo: int = 0
    """Blocks broken since a ball last met the paddle."""
    help_ticks: int = 0
    """Until lightning strikes."""

    @property
    def multiple(self) -> int:
        return min(1 + self.combo // BLOCKS_PER_MULTIPLE, TOP_MULTIPLE)

    def _hit(self, cell: Cell) -> bool:
        """Strike a block once, and tell whether that harmed it."""
        mark = self.wall[cell]
        if mark == STEEL:
            self.report("steel", *cell.box.centre)
            return False
        if mark in CRACKS:
            self.wall[cell] = CRACKS[mark]
            self.report("crack", *cell.box.centre, ord(mark))
            self._wait_to_help()
        else:
            self._break(cell)
        return True

    def _break(self, cell: Cell) -> None:
        mark, multiple = self.wall[cell], self.multiple
        self.wall[cell] = GAP
        self.score += POINTS[mark] * multiple
        self.combo += 1
        self.report("block", *cell.box.centre, ord(mark))
        self.report("points", *cell.box.centre, POINTS[mark] * multiple)
        if self.multiple > multiple:
            self.report("combo", *cell.box.centre, self.multiple)
        if mark == BOMB:
            self.fuses.append((self.tick + FUSE_TICKS, cell))
        self._wait_to_help()

    def _explode(self) -> None:
        while self.fuses and self.fuses[0][0] <= self.tick:
            _, bomb = self.fuses.pop(0)
            self.report("blast", *bomb.box.centre)
            for cell in self.wall.blocks_touching(bomb):
                if self.wall[cell] != STEEL:
                    self._break(cell)

    def _wait_to_help(self) -> None:
        self.help_ticks = HELP_TICKS if self.wall.blocks_left <= FEW_BLOCKS else LATE_HELP_TICKS

    def _help(self) -> None:
        """Count down to lightning, which breaks the highest block."""
        self.help_ticks -= 1
        if not self.help_ticks and (cell := next(self.wall.breakable(), None)):
            self.report("lightning", *cell.box.centre)
            self._break(cell)
            self.help_ticks = NEXT_HELP_TICKS
