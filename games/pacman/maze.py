"""Draws any board as a castle in a graveyard, seen from above and a little in front."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.core.box import Box
from games.core.rng import Rng
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import BLUE, INK, PURPLE, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.pacman import art
from games.pacman.board import Board, Ground
from games.pacman.stencil import Stencil, StencilPainter
from games.pacman.units import CELL_PIXELS, MARGIN

INSET = 3
"""How far walls stand back from a corridor, so that figures wider than a cell fit between them."""
FACE = 3
"""The height of a wall's front."""
PARAPET = 3
FLAME_TICKS = 8
MOST_BRAZIERS = 16
GLINTS = 3
GLINT_TICKS = 24
PASSAGES = Ground.CORRIDOR + Ground.LAIR
OPEN = PASSAGES + Ground.DOOR


class Theme(NamedTuple):
    stone: Ramp
    slime: Ramp = PURPLE
    """The lair is filled with slime of these colours."""
    frames: Callable[[str], tuple[Sprite, ...]] = art.frames
    """This finds the theme's flagstones, coping, slates, grass, brazier and litter by name."""


MOONLIT = Theme(BLUE)


class Maze(NamedTuple):
    """A board's picture, with its top left cell at `margin`."""

    picture: Sprite
    margin: tuple[int, int]
    braziers: tuple[tuple[int, int], ...]
    flames: tuple[Sprite, ...]
    """The frames of a brazier."""

    def centre_of(self, column: int, row: int) -> tuple[int, int]:
        left, top = self.margin
        return (
            left + column * CELL_PIXELS + CELL_PIXELS // 2,
            top + row * CELL_PIXELS + CELL_PIXELS // 2,
        )

    def draw(self, surface: Surface, tick: int) -> None:
        surface.draw(self.picture, 0, 0)
        for index, (x, y) in enumerate(self.braziers):
            surface.stand(self.flames[(tick // FLAME_TICKS + index) % len(self.flames)], x, y)

    def draw_coins(self, surface: Surface, rows: Sequence[int], tick: int) -> None:
        """Each of `rows` has a bit set for each column that holds a coin. A few of them glint."""
        left, top = self.margin
        for row, columns in enumerate(rows):
            if columns:
                surface.draw(art.coin_row(columns), left, top + row * CELL_PIXELS)
        for index in range(GLINTS):
            turn, age = divmod(tick + index * GLINT_TICKS // GLINTS, GLINT_TICKS)
            rng = Rng(turn * GLINTS + index)
            row = rng.below(len(rows))
            column = rng.below(rows[row].bit_length())
            if rows[row] >> column & 1:
                x, y = self.centre_of(column, row)
                surface.centre(art.sprite("glint", age * 4 // GLINT_TICKS), x - 2, y - 2)


@lru_cache(maxsize=12)
def maze(board: Board, theme: Theme = MOONLIT, margin: tuple[int, int] = (MARGIN, MARGIN)) -> Maze:
    """A negative margin cuts off the board's edges, which leaves corridors open there."""
    left, top = margin
    spare = max(left, top, 0) // CELL_PIXELS + 2
    rim = (Ground.FILLER * (board.width + 2 * spare),) * spare
    site = Board((*rim, *(row.center(len(rim[0]), Ground.FILLER) for row in board.rows), *rim))
    shown = Box(
        spare * CELL_PIXELS - left,
        spare * CELL_PIXELS - top,
        board.width * CELL_PIXELS + 2 * left,
        board.height * CELL_PIXELS + 2 * top,
    )
    picture = Bitmap.of(_masonry(site, theme))
    _draw_pillars(picture, site, theme)
    _draw_doors(picture, site)
    _draw_litter(picture, site, shown, theme.frames("litter"))
    braziers = [(x - shown.x, y - shown.y) for x, y in _brazier_places(site)]
    every = len(braziers) // MOST_BRAZIERS + 1
    flames = theme.frames("brazier")
    return Maze(picture.sprite().cropped(shown), margin, tuple(braziers[::every]), flames)


@lru_cache(maxsize=512)
def _pixel_rows(row: str, grounds: str) -> bytes:
    """A stencil's bytes for one row of cells."""
    spans = ((b"\xff" if mark in grounds else b"\0") * CELL_PIXELS for mark in row)
    return b"".join(spans) * CELL_PIXELS


def _masonry(site: Board, theme: Theme) -> Sprite:
    painter = StencilPainter(site.width * CELL_PIXELS, site.height * CELL_PIXELS)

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

    painter.tile(
        theme.frames("grass")[0],
        Stencil(floor.width, (1 << 8 * floor.width * site.height * CELL_PIXELS) - 1),
    )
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


def _draw_pillars(picture: Bitmap, site: Board, theme: Theme) -> None:
    """A wall or filler cell with open ground on all four sides is drawn as a pillar."""
    pillar, rows = art.sprite("pillar").recoloured(BLUE, theme.stone), site.rows
    for y, row in enumerate(rows[1:-1], start=1):
        for x in range(1, len(row) - 1):
            if row[x] in OPEN or row[x - 1] not in OPEN:
                continue
            if row[x + 1] in OPEN and rows[y - 1][x] in OPEN and rows[y + 1][x] in OPEN:
                picture.draw(pillar, x * CELL_PIXELS + 1, y * CELL_PIXELS - 1)


def _draw_doors(picture: Bitmap, site: Board) -> None:
    """Draw a portcullis across each doorway, reaching the walls on either side."""
    for x, y in site.cells(Ground.DOOR):
        is_upright = {site.ground(x, y - 1), site.ground(x, y + 1)}.isdisjoint(PASSAGES)
        gate = art.sprite("gate").turned(is_upright)
        picture.centre(gate, x * CELL_PIXELS + CELL_PIXELS // 2, y * CELL_PIXELS + CELL_PIXELS // 2)


def _is_all(site: Board, ground: Ground, cells: Box) -> bool:
    span = ground * cells.width
    return all(row[cells.x : cells.right] == span for row in site.rows[cells.y : cells.bottom])


def _draw_litter(picture: Bitmap, site: Board, shown: Box, litter: Sequence[Sprite]) -> None:
    """Scatter ornaments over filler, each on a plot two cells wide."""
    rng, taken = Rng(4), set()
    for x, y in site.cells(Ground.FILLER):
        if (x, y) in taken or rng.below(3):
            continue
        plot, left, top = Box(x, y, 2, 1), x * CELL_PIXELS + 4, y * CELL_PIXELS
        if not (
            shown.x <= left <= shown.right - 12 and shown.y <= top <= shown.bottom - CELL_PIXELS
        ):
            continue
        if _is_all(site, Ground.FILLER, plot) and _is_clear_of_corridors(site, plot):
            taken |= {(x + dx, y + dy) for dx in range(-3, 4) for dy in range(3)}
            picture.stand(rng.choice(litter), (x + 1) * CELL_PIXELS, (y + 1) * CELL_PIXELS)


def _is_clear_of_corridors(site: Board, cells: Box) -> bool:
    around = cells.grown(1)
    rows = site.rows[around.y : around.bottom]
    return not any(mark in OPEN for row in rows for mark in row[around.x : around.right])


def _brazier_places(site: Board) -> list[tuple[int, int]]:
    """The middle of each free-standing end of a wall that is two cells thick."""
    rows, end = site.rows, Ground.CORRIDOR + Ground.WALL * 2 + Ground.CORRIDOR
    return [
        ((x + 1) * CELL_PIXELS, (y + 1) * CELL_PIXELS + 2)
        for y, row in enumerate(rows)
        if end in row
        for x in range(1, len(row))
        if row.startswith(end, x - 1)
        and rows[y + 1][x : x + 2] + rows[y + 2][x : x + 2] == Ground.WALL * 2 + Ground.CORRIDOR * 2
    ]
