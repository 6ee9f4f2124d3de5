"""Draws any board as a castle in a graveyard, seen from above and a little in front."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.core.box import Box
from games.core.rng import Rng
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import BLUE
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.pacman import art
from games.pacman.board import Board, Ground
from games.pacman.masonry import OPEN, PASSAGES, REACH, Mason, Theme
from games.pacman.units import CELL_PIXELS, MARGIN

FLAME_TICKS = 8
MOST_BRAZIERS = 16
GLINTS = 3
GLINT_TICKS = 24
MOONLIT = Theme(BLUE)
_MASON = Mason()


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
    spare = max(left, top, 0) // CELL_PIXELS + REACH
    rim = (Ground.FILLER * (board.width + 2 * spare),) * spare
    site = Board((*rim, *(row.center(len(rim[0]), Ground.FILLER) for row in board.rows), *rim))
    shown = Box(
        spare * CELL_PIXELS - left,
        spare * CELL_PIXELS - top,
        board.width * CELL_PIXELS + 2 * left,
        board.height * CELL_PIXELS + 2 * top,
    )
    picture = Bitmap.of(_MASON.paint(site, theme))
    _draw_pillars(picture, site, theme)
    _draw_doors(picture, site)
    _draw_litter(picture, site, shown, theme.frames("litter"))
    braziers = [(x - shown.x, y - shown.y) for x, y in _brazier_places(site)]
    every = len(braziers) // MOST_BRAZIERS + 1
    flames = theme.frames("brazier")
    return Maze(picture.sprite().cropped(shown), margin, tuple(braziers[::every]), flames)


@lru_cache(maxsize=512)
def _bits(row: str, grounds: str) -> int:
    """A bit for each cell of a row that has one of these grounds, the first cell's lowest."""
    return sum(1 << x for x, mark in enumerate(row) if mark in grounds)


def _columns(bits: int) -> Iterator[int]:
    """The columns whose bits are set, from the left."""
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def _draw_pillars(picture: Bitmap, site: Board, theme: Theme) -> None:
    """A wall or filler cell with open ground on all four sides is drawn as a pillar."""
    pillar = art.sprite("pillar").recoloured(BLUE, theme.stone)
    rows = [_bits(row, OPEN) for row in site.rows]
    for y, row in enumerate(rows[1:-1], start=1):
        for x in _columns(~row & row << 1 & row >> 1 & rows[y - 1] & rows[y + 1]):
            picture.draw(pillar, x * CELL_PIXELS + 1, y * CELL_PIXELS - 1)


def _draw_doors(picture: Bitmap, site: Board) -> None:
    """Draw a portcullis across each doorway, reaching the walls on either side."""
    for x, y in site.cells(Ground.DOOR):
        is_upright = {site.ground(x, y - 1), site.ground(x, y + 1)}.isdisjoint(PASSAGES)
        gate = art.sprite("gate").turned(is_upright)
        picture.centre(gate, x * CELL_PIXELS + CELL_PIXELS // 2, y * CELL_PIXELS + CELL_PIXELS // 2)


def _draw_litter(picture: Bitmap, site: Board, shown: Box, litter: Sequence[Sprite]) -> None:
    """Scatter ornaments over filler, each on a plot two cells wide that no open ground touches."""
    fillers = tuple(_bits(row, Ground.FILLER) for row in site.rows)
    opens = [0, *(_bits(row, OPEN) for row in site.rows), 0]
    plots = []
    for y, filler in enumerate(fillers):
        near = opens[y] | opens[y + 1] | opens[y + 2]
        plots.append(filler & filler >> 1 & ~(near << 1 | near | near >> 1 | near >> 2))
    for kind, x, y in _litter_places(fillers, tuple(plots), shown, len(litter)):
        picture.stand(litter[kind], (x + 1) * CELL_PIXELS, (y + 1) * CELL_PIXELS)


@lru_cache(maxsize=1)
def _litter_places(
    fillers: tuple[int, ...], plots: tuple[int, ...], shown: Box, kinds: int
) -> list[tuple[int, int, int]]:
    """Each ornament's kind and cell. Most strokes in the editor move none of them."""
    rng, taken, places = Rng(4), set(), []
    for y, filler in enumerate(fillers):
        is_row_shown = shown.y <= y * CELL_PIXELS <= shown.bottom - CELL_PIXELS
        for x in _columns(filler):
            if (x, y) in taken or rng.below(3):
                continue
            is_shown = is_row_shown and shown.x <= x * CELL_PIXELS + 4 <= shown.right - 12
            if is_shown and plots[y] >> x & 1:
                taken |= {(x + dx, y + dy) for dx in range(-3, 4) for dy in range(3)}
                places.append((rng.below(kinds), x, y))
    return places


def _brazier_places(site: Board) -> list[tuple[int, int]]:
    """The middle of each free-standing end of a wall that is two cells thick."""
    rows, end = site.rows, Ground.CORRIDOR + Ground.WALL * 2 + Ground.CORRIDOR
    return [
        ((x + 1) * CELL_PIXELS, (y + 1) * CELL_PIXELS + 2)
        for y, row in enumerate(rows)
        if end in row
        for x in _columns(_bits(row, Ground.CORRIDOR) << 1 & _bits(row, Ground.WALL))
        if row.startswith(end, x - 1)
        and rows[y + 1][x : x + 2] + rows[y + 2][x : x + 2] == Ground.WALL * 2 + Ground.CORRIDOR * 2
    ]
