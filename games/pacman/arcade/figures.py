"""Draws what stands in a maze, in play and in the editor alike."""

from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import YELLOW
from games.engine.gfx.surface import Surface
from games.pacman import art as base_art
from games.pacman.arcade import art
from games.pacman.arcade.layout import Layout
from games.pacman.arcade.pieces import Ghost, GhostState
from games.pacman.maze import Maze
from games.pacman.pieces import Coins
from games.pacman.units import MARGIN, to_pixels


def place_in_field(x: int, y: int) -> tuple[int, int]:
    """The art pixel of the maze's picture that is nearest to a place in units."""
    return MARGIN + to_pixels(x), MARGIN + to_pixels(y)


def draw_dots(surface: Surface, maze: Maze, layout: Layout, dots: Coins, tick: int) -> None:
    maze.draw_coins(surface, dots.rows, tick)
    power_dot = art.power_dot(tick)
    for cell in layout.power_dots:
        if cell in dots:
            surface.centre(power_dot, *maze.centre_of(*cell))


def draw_fruit(surface: Surface, layout: Layout, kind: int, tick: int) -> None:
    x, y = place_in_field(*layout.fruit_spot)
    surface.centre(base_art.halo(art.fruit(kind), YELLOW.dark), x, y - to_and_fro(tick, 0, 2, 48))


def draw_ghost(
    surface: Surface, ghost: Ghost, x: int, y: int, tick: int, warning_ticks: int = 0, fury: int = 0
) -> None:
    """A frightened ghost flashes while `warning_ticks` are left."""
    look, tick = base_art.LOOKS[ghost.colour], tick + 7 * ghost.colour
    if ghost.state is GhostState.WAITING:
        y += to_and_fro(tick, -2, 2, 40)
    if ghost.is_eyes:
        art.draw_eyes(surface, x, y, ghost.facing, tick)
    elif ghost.is_frightened:
        art.draw_jelly(surface, x, y, tick, warning_ticks)
    elif ghost.state is GhostState.WAITING:
        base_art.draw_ghost(surface, look, x, y, ghost.facing, tick)
    else:
        art.draw_fury(surface, x, y, ghost.facing, fury, tick)
        base_art.draw_lit_ghost(surface, look, x, y, ghost.facing, tick)
