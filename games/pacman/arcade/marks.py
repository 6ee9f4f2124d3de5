"""The marks that an Arcade maze is drawn with, and the ground that they stand for."""

from collections.abc import Sequence

from games.core.box import Box
from games.core.workshop.drafts import Draft
from games.pacman.board import Ground

WALL, DOT, POWER_DOT, EMPTY, OUTSIDE = "#", ".", "o", "e", "x"
START, GHOST, LAIR, FRUIT, TUNNEL = "P", "G", "L", "F", "T"
OPEN = DOT + POWER_DOT + EMPTY + START + GHOST + FRUIT + TUNNEL
"""The marks that PacMan can walk on."""

LAIR_GROUND = ("###EE###", "#oooooo#", "#oooooo#", "#oooooo#", "########")
"""A lair is a block of its mark, of this size. The block takes in its walls and its door."""
LAIR_WIDTH, LAIR_HEIGHT = len(LAIR_GROUND[0]), len(LAIR_GROUND)
LAIR_GHOSTS = 4
_TO_GROUND = str.maketrans(OPEN + LAIR, Ground.CORRIDOR * len(OPEN) + Ground.LAIR)


def lair_of(draft: Draft) -> Box | None:
    """The lair's cells, unless there is no lair or it is misshapen."""
    marks = "".join(draft.rows)
    if marks.count(LAIR) != LAIR_WIDTH * LAIR_HEIGHT:
        return None
    y, x = divmod(marks.index(LAIR), len(draft.rows[0]))
    lair = Box(x, y, LAIR_WIDTH, LAIR_HEIGHT)
    block = "".join(row[x : lair.right] for row in draft.rows[y : lair.bottom])
    return lair if block.count(LAIR) == LAIR_WIDTH * LAIR_HEIGHT else None


def porch_of(lair: Box) -> list[tuple[int, int]]:
    """The two cells just above the lair's door."""
    left = lair.x + LAIR_GROUND[0].index(Ground.DOOR)
    return [(left, lair.y - 1), (left + 1, lair.y - 1)]


def mouths_of(rows: Sequence[str]) -> tuple[int, ...]:
    """The rows that have a tunnel at both ends, and so lead round from one side to the other."""
    return tuple(y for y, row in enumerate(rows) if row[0] == row[-1] == TUNNEL)


def ghost_count(draft: Draft) -> int:
    marks = "".join(draft.rows)
    return marks.count(GHOST) + LAIR_GHOSTS * (LAIR in marks)


def grounds_of(draft: Draft) -> tuple[str, ...]:
    """The rows for a Board."""
    rows = [row.translate(_TO_GROUND) for row in draft.rows]
    if lair := lair_of(draft):
        for y, ground in enumerate(LAIR_GROUND, start=lair.y):
            rows[y] = rows[y][: lair.x] + ground + rows[y][lair.right :]
    return tuple(rows)
