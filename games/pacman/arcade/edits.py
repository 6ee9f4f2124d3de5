"""How painting and resizing change a maze. They keep the lair whole, and one start and fruit."""

from collections.abc import Sequence

from games.core.box import Box, clamp
from games.core.workshop.drafts import Cell, Draft, LimitError
from games.pacman.arcade.marks import (
    DOT,
    EMPTY,
    FRUIT,
    GHOST,
    LAIR,
    LAIR_HEIGHT,
    LAIR_WIDTH,
    OUTSIDE,
    POWER_DOT,
    START,
    TUNNEL,
    WALL,
    lair_of,
)

LAIR_ROOM = (LAIR_WIDTH + 2, LAIR_HEIGHT + 3)
"""The smallest maze that holds a lair, with an outer wall and a corridor above the door."""
_AS_COPIED = str.maketrans(dict.fromkeys(START + FRUIT + GHOST + LAIR + POWER_DOT, DOT))


def painted(draft: Draft, cells: Sequence[Cell], mark: str) -> Draft:
    """Only erasing changes the lair, and it takes all of it away."""
    if mark == LAIR:
        return with_lair(draft, cells[0]) if cells else draft
    free = [cell for cell in cells if draft.rows[cell.row][cell.column] != LAIR]
    if mark == EMPTY and len(free) < len(cells):
        draft = _without(draft, LAIR)
    elif cells and not free:
        raise LimitError("The lair is in the way. Move it or erase it.")
    if mark in (START, FRUIT) and free:
        return _moved(draft, free[0], mark)
    if mark == TUNNEL:
        last = len(draft.rows[0]) - 1
        ends = [Cell(last - column, row) for column, row in free if column in (0, last)]
        free += [end for end in ends if draft.rows[end.row][end.column] != LAIR]
    return draft.marked(dict.fromkeys(free, mark))


def with_lair(draft: Draft, middle: Cell) -> Draft:
    """Move the lair as near to a cell as it fits, and open a corridor round it."""
    if not _has_lair_room(draft):
        raise LimitError("A lair needs a maze {} wide and {} high.".format(*LAIR_ROOM))
    inside = Box(0, 0, len(draft.rows[0]), len(draft.rows)).grown(-1)
    x = clamp(middle.column - LAIR_WIDTH // 2, inside.x, inside.right - LAIR_WIDTH)
    y = clamp(middle.row - LAIR_HEIGHT // 2, inside.y + 1, inside.bottom - LAIR_HEIGHT)
    lair, draft = Box(x, y, LAIR_WIDTH, LAIR_HEIGHT), _without(draft, LAIR)
    block = _cells_in(lair)
    ring = [cell for cell in _cells_in(lair.grown(1).within(inside)) if cell not in block]
    walls = [cell for cell in ring if draft.rows[cell.row][cell.column] in WALL + OUTSIDE]
    stamped = draft.marked(dict.fromkeys(walls, EMPTY) | dict.fromkeys(block, LAIR))
    for mark in (START, FRUIT):  # What the lair lands on steps aside.
        spare = [cell for cell in ring if stamped.rows[cell.row][cell.column] in DOT + EMPTY]
        if spare and mark in "".join(draft.rows) and mark not in "".join(stamped.rows):
            stamped = stamped.marked({spare[-1]: mark})
    return stamped


def resized(draft: Draft, width: int, height: int) -> Draft:
    """Cells come and go just inside the right and bottom edges, so the outer wall stays."""
    rows = [
        row[:-1][: width - 1].ljust(width - 1, row[-2].translate(_AS_COPIED)) + row[-1]
        for row in draft.rows
    ]
    added = [rows[-2].translate(_AS_COPIED)] * (height - len(rows))
    sized = draft._replace(rows=(*rows[:-1][: height - 1], *added, rows[-1]))
    if (lair := lair_of(draft)) and not lair_of(sized):
        fits = _has_lair_room(sized)
        sized = with_lair(sized, Cell(*lair.centre)) if fits else _without(sized, LAIR)
    if draft.find(START) and not sized.find(START) and (spare := sized.find(DOT + EMPTY)):
        sized = sized.marked({spare[-1]: START})
    return sized


def _moved(draft: Draft, cell: Cell, mark: str) -> Draft:
    """A dot takes the piece's old place, unless the piece goes to a bare corridor."""
    found = draft.rows[cell.row][cell.column]
    left = dict.fromkeys(draft.find(mark), EMPTY if found in (EMPTY, mark) else DOT)
    return draft.marked(left | {cell: mark})


def _without(draft: Draft, mark: str) -> Draft:
    return draft._replace(rows=tuple(row.replace(mark, EMPTY) for row in draft.rows))


def _has_lair_room(draft: Draft) -> bool:
    return len(draft.rows[0]) >= LAIR_ROOM[0] and len(draft.rows) >= LAIR_ROOM[1]


def _cells_in(box: Box) -> list[Cell]:
    return [Cell(x, y) for y in range(box.y, box.bottom) for x in range(box.x, box.right)]
