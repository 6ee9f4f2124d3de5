"""Each Arcade maze as a place: its materials and the mouths of its tunnels."""

from functools import cache, lru_cache
from typing import NamedTuple

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import BLUE, GREEN, PURPLE, RED, SHADOW, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.stage import Size
from games.pacman.arcade import art
from games.pacman.board import Board, Cell, Ground
from games.pacman.masonry import INSET, Theme
from games.pacman.maze import Maze, maze
from games.pacman.units import CELL_PIXELS, MARGIN


class Style(NamedTuple):
    stone: Ramp
    slime: Ramp


STYLES = {
    "courtyard": Style(GREEN, PURPLE),
    "cloister": Style(Ramp(*"wWos"), GREEN),
    "belfry": Style(Ramp(*"23ki"), PURPLE),
    "crypt": Style(PURPLE, RED),
}
"""Each style by its name, which also starts the names of its sprites."""


class Scenery(NamedTuple):
    style: Style
    maze: Maze
    arches: tuple[tuple[Sprite, int, int], ...]
    """The arch over each tunnel's mouth, with the place of its middle."""
    grounds: Sprite | None
    """A larger picture with the maze's in its middle, if that is too small to fill the field."""

    def draw_arches(self, surface: Surface) -> None:
        """Draw the arches after the figures, so that those pass under them."""
        for arch in self.arches:
            surface.centre(*arch)


@cache
def _theme(name: str) -> Theme:
    style = STYLES[name]
    return Theme(style.stone, slime=style.slime, frames=lambda part: art.frames(f"{name}-{part}"))


@lru_cache(maxsize=12)
def scenery(name: str, board: Board, tunnels: tuple[Cell, ...], field: Size = (0, 0)) -> Scenery:
    """The tunnels run on through the margin, and out of the picture."""
    style = STYLES[name]
    mouths = [y for x, y in tunnels if x == 0 and (board.width - 1, y) in tunnels]
    ends = (Ground.CORRIDOR if y in mouths else Ground.FILLER for y in range(board.height))
    padded = Board(tuple(end + row + end for end, row in zip(ends, board.rows, strict=True)))
    width, height = (cells * CELL_PIXELS + 2 * MARGIN for cells in (board.width, board.height))
    left, top = max(field[0] - width, 0) // 2, max(field[1] - height, 0) // 2
    whole = maze(padded, _theme(name), (left + MARGIN - CELL_PIXELS, top + MARGIN))
    grounds = whole.picture if left or top else None
    shown = Maze(
        grounds.cropped(Box(left, top, width, height)) if grounds else whole.picture,
        (MARGIN, MARGIN),
        tuple((x - left, y - top) for x, y in whole.braziers),
        whole.flames,
    )
    arch = art.sprite("arch").recoloured(BLUE, style.stone)
    arches = tuple(
        (side, x, shown.centre_of(0, y)[1])
        for y in mouths
        for side, x in (
            (arch, arch.width // 2),
            (arch.flipped(), shown.picture.width - arch.width // 2),
        )
    )
    return Scenery(style, shown._replace(picture=_with_tunnels(shown, tunnels)), arches, grounds)


def _with_tunnels(shown: Maze, tunnels: tuple[Cell, ...]) -> Sprite:
    """The maze's picture with dark floors in its tunnels, and chevrons that point the way out."""
    picture = Bitmap.of(shown.picture)
    for cell in tunnels:
        x, y = shown.centre_of(*cell)
        picture.fill(SHADOW, Box.around(x, y, CELL_PIXELS, CELL_PIXELS + 2 * INSET - 2))
        chevron = art.sprite("chevron")
        picture.centre(chevron if x < picture.width // 2 else chevron.flipped(), x, y)
    return picture.sprite()
