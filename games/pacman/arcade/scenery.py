"""Each Arcade maze as a place: its name, its materials and the mouths of its tunnels."""

from functools import cache
from typing import NamedTuple

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import BLUE, GREEN, PURPLE, RED, SHADOW, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.pacman.arcade import art
from games.pacman.board import Board, Cell, Ground
from games.pacman.maze import INSET, MARGIN, Maze, Theme, maze
from games.pacman.units import CELL_PIXELS


class Style(NamedTuple):
    title: str
    stone: Ramp
    slime: Ramp


STYLES = {
    "courtyard": Style("Hedge Courtyard", GREEN, PURPLE),
    "cloister": Style("Candle Cloister", Ramp(*"wWos"), GREEN),
    "belfry": Style("Frozen Belfry", Ramp(*"23ki"), PURPLE),
    "crypt": Style("Ember Crypt", PURPLE, RED),
}
"""Each maze's style, by the maze's name. That name also starts the names of its sprites."""


class Scenery(NamedTuple):
    style: Style
    maze: Maze
    arches: tuple[tuple[Sprite, int, int], ...]
    """The arch over each tunnel's mouth, with the place of its middle."""

    def draw_arches(self, surface: Surface) -> None:
        """Draw the arches after the figures, so that those pass under them."""
        for arch in self.arches:
            surface.centre(*arch)


@cache
def scenery(name: str, board: Board, tunnels: tuple[Cell, ...]) -> Scenery:
    """The tunnels run on through the margin, and out of the picture."""
    style = STYLES[name]
    theme = Theme(style.stone, slime=style.slime, frames=lambda part: art.frames(f"{name}-{part}"))
    mouths = [cell.y for cell in tunnels if cell.x == 0]
    ends = (Ground.CORRIDOR if y in mouths else Ground.FILLER for y in range(board.height))
    padded = Board(tuple(end + row + end for end, row in zip(ends, board.rows, strict=True)))
    shown = maze(padded, theme, (MARGIN - CELL_PIXELS, MARGIN))._replace(margin=(MARGIN, MARGIN))
    arch = art.sprite("arch").recoloured(BLUE, style.stone)
    arches = tuple(
        (side, x, shown.centre_of(0, y)[1])
        for y in mouths
        for side, x in (
            (arch, arch.width // 2),
            (arch.flipped(), shown.picture.width - arch.width // 2),
        )
    )
    return Scenery(style, shown._replace(picture=_with_tunnels(shown, tunnels)), arches)


def _with_tunnels(shown: Maze, tunnels: tuple[Cell, ...]) -> Sprite:
    """The maze's picture with dark floors in its tunnels, and chevrons that point the way out."""
    picture = Bitmap(shown.picture.width, shown.picture.height)
    picture.draw(shown.picture, 0, 0)
    for cell in tunnels:
        x, y = shown.centre_of(*cell)
        picture.fill(SHADOW, Box.around(x, y, CELL_PIXELS, CELL_PIXELS + 2 * INSET - 2))
        chevron = art.sprite("chevron")
        picture.centre(chevron if x < picture.width // 2 else chevron.flipped(), x, y)
    return picture.sprite()
