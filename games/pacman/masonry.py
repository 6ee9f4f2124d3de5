"""Paints the floors and walls of a board. After a small change it repaints only what is near."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from games.core.box import Box
from games.engine.gfx.palette import BLUE, INK, PURPLE, Ramp
from games.engine.gfx.sprite import Sprite
from games.pacman import art
from games.pacman.board import Board, Ground
from games.pacman.stencil import Stencil, StencilPainter
from games.pacman.units import CELL_PIXELS

INSET = 3
"""How far walls stand back from a corridor, so that figures wider than a cell fit between them."""
FACE = 3
"""The height of a wall's front."""
PARAPET = 3
REACH = 2
"""A cell changes no pixel that is more than this many cells away."""
PASSAGES = Ground.CORRIDOR + Ground.LAIR
OPEN = PASSAGES + Ground.DOOR


class Theme(NamedTuple):
    stone: Ramp
    slime: Ramp = PURPLE
    """The lair is filled with slime of these colours."""
    frames: Callable[[str], tuple[Sprite, ...]] = art.frames
    """This finds the theme's flagstones, coping, slates, grass, brazier and litter by name."""


class Mason:
    """Keeps the last site that it painted, since the editor's next one differs by a cell or two."""

    def __init__(self) -> None:
        self._last: tuple[Board, Theme, Sprite] | None = None

    def paint(self, site: Board, theme: Theme) -> Sprite:
        """A site is a board with at least REACH cells of filler all round."""
        picture = self._mended(site, theme) or _painted(site, theme, (0, 0))
        self._last = (site, theme, picture)
        return picture

    def _mended(self, site: Board, theme: Theme) -> Sprite | None:
        """The last picture with the changes painted in, if that is the lesser work."""
        if not self._last:
            return None
        old, old_theme, picture = self._last
        if (old.width, old.height, old_theme) != (site.width, site.height, theme):
            return None
        patches = _patches(old, site)
        sizes = (patch.grown(REACH)[2:] for patch in patches)
        if sum(width * height for width, height in sizes) >= site.width * site.height:
            return None
        pixels = bytearray(picture.pixels)
        for patch in patches:
            left, top = patch.x * CELL_PIXELS, patch.y * CELL_PIXELS
            for y, row in enumerate(_painted_patch(site, theme, patch).rows(), start=top):
                start = y * picture.width + left
                pixels[start : start + len(row)] = row
        return Sprite(picture.width, picture.height, bytes(pixels))


def _patches(old: Board, new: Board) -> list[Box]:
    """The cells whose pixels may differ. A mirrored stroke makes two patches, side by side."""
    changed = sorted(
        (x, y)
        for y, (before, after) in enumerate(zip(old.rows, new.rows, strict=True))
        if before != after
        for x in range(len(after))
        if before[x] != after[x]
    )
    groups: list[list[tuple[int, int]]] = []
    for x, y in changed:
        if not groups or x - groups[-1][-1][0] > 4 * REACH:
            groups.append([])
        groups[-1].append((x, y))
    return [_around(group).grown(REACH) for group in groups]


def _around(cells: list[tuple[int, int]]) -> Box:
    columns, rows = zip(*cells, strict=True)
    x, y = min(columns), min(rows)
    return Box(x, y, max(columns) + 1 - x, max(rows) + 1 - y)


def _painted_patch(site: Board, theme: Theme, patch: Box) -> Sprite:
    """The cells round the patch are painted with it and then cut off, since they shape it."""
    x, y, width, height = patch.grown(REACH)
    rim = Ground.FILLER * REACH
    rows = (site.rows[at] if 0 <= at < site.height else "" for at in range(y, y + height))
    padded = ((rim + row)[x + REACH : x + REACH + width] for row in rows)
    part = Board(tuple(row.ljust(width, Ground.FILLER) for row in padded))
    picture = _painted(part, theme, (x * CELL_PIXELS, y * CELL_PIXELS))
    return picture.cropped(Box(0, 0, picture.width, picture.height).grown(-REACH * CELL_PIXELS))


@lru_cache(maxsize=512)
def _pixel_rows(row: str, grounds: str) -> bytes:
    """A stencil's bytes for one row of cells."""
    spans = ((b"\xff" if mark in grounds else b"\0") * CELL_PIXELS for mark in row)
    return b"".join(spans) * CELL_PIXELS


def _painted(site: Board, theme: Theme, corner: tuple[int, int]) -> Sprite:
    painter = StencilPainter(Box(*corner, site.width * CELL_PIXELS, site.height * CELL_PIXELS))

    def cells(grounds: str) -> Stencil:
        return painter.stencil(_pixel_rows(row, grounds) for row in site.rows)

    def stone(texture: str) -> Sprite:
        return theme.frames(texture)[0].recoloured(BLUE, theme.stone)

    floor = cells(OPEN).grown(INSET)
    # A corridor that meets filler or the board's edge is walled in all the same.
    footing = (cells(Ground.WALL) | floor.grown(4)) - floor
    walls = (footing | footing.moved(0, -1)).rounded()
    tops = walls - walls.edge(0, FACE)
    roofs = tops.shrunk(PARAPET).rounded()
    lair = cells(Ground.LAIR).grown(INSET) - cells(Ground.CORRIDOR)

    painter.cover(theme.frames("grass")[0])
    painter.tile(theme.frames("flagstones")[0], floor)
    painter.tile(art.sprite("ooze").recoloured(PURPLE, theme.slime), lair)
    painter.darken(walls.moved(2, 3))
    painter.fill(INK, walls.grown(1).rounded())
    painter.tile(art.sprite("bricks").recoloured(BLUE, theme.stone), walls)
    painter.tile(stone("coping"), tops)
    painter.fill(theme.stone.base, tops.edge(0, -1))
    painter.tile(stone("slates"), roofs)
    painter.fill(INK, roofs.edge(0, -1) | roofs.edge(-1, 0))
    return painter.sprite()
