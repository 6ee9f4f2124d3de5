"""A wall as the rules take it, whichever format it was read from."""

from typing import NamedTuple

from games.breakout.arcade.wall import BOMB, COLUMNS, GAP, STEEL, TOUGH, Cell, Wall
from games.core.world import shared

BACKDROPS = ("city", "peaks", "forest", "sea", "dunes", "space")


@shared
class Design(NamedTuple):
    """A wall as its file describes it, before the first hit."""

    name: str
    backdrop: str
    rows: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    """The digest of version 1 covers these, so their wording cannot change for its replays."""

    def build(self) -> Wall:
        return Wall(list(self.rows))

    @property
    def content(self) -> object:
        return self.name, self.backdrop, self.rows

    @property
    def counts(self) -> dict[str, int]:
        marks = "".join(self.rows)
        return {
            "blocks": self.build().blocks_left,
            "tough": sum(map(marks.count, TOUGH)),
            "bombs": marks.count(BOMB),
            "steel": marks.count(STEEL),
            "rows": len(self.rows),
        }


def sealed_blocks(wall: Wall) -> list[Cell]:
    """The blocks that steel shuts off from the paddle. Corners that touch leave no way in."""
    foot = len(wall.rows)
    unreached = {
        (row, column)
        for row, marks in enumerate([GAP * COLUMNS, *wall.rows], start=-1)
        for column, mark in enumerate(marks)
        if mark != STEEL
    }
    reached = [(foot, column) for column in range(COLUMNS)]
    for row, column in reached:
        for step in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if step in unreached:
                unreached.remove(step)
                reached.append(step)
    return [cell for cell in wall.breakable() if cell in unreached]
