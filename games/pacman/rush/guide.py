"""The instructions of Rush: a page on daring, and then Arcade's."""

from games.core.controls import Way
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.pacman import art as base_art
from games.pacman.arcade import guide
from games.pacman.arcade.guide import MIDDLE, draw_lanes
from games.pacman.guide import column_bits
from games.pacman.rush.art import draw_sparks, draw_tally
from games.pacman.rush.rules import DARE_CELLS, DARE_POINTS, POWER_DARE_POINTS
from games.pacman.units import CELL_PIXELS

FIRST_DOT, LAST_DOT = 4, 18
CHASE_TICKS = 260


def _dare_figure(canvas: Canvas, tick: int) -> None:
    """PacMan eats a row of dots with Red at his heels, and the points mount up."""
    x = tick % CHASE_TICKS
    ahead = min(max(x // CELL_PIXELS + 1, FIRST_DOT), LAST_DOT + 1)
    red = (x - (DARE_CELLS - 1) * CELL_PIXELS, MIDDLE)
    draw_lanes(canvas, "crypt", tick, column_bits(ahead, LAST_DOT))
    draw_sparks(canvas, red, (x, MIDDLE), tick)
    base_art.draw_lit_ghost(canvas, base_art.LOOKS[0], *red, Way.RIGHT, tick)
    base_art.draw_hero(canvas, x, MIDDLE, Way.RIGHT, tick // 3)
    if ahead > FIRST_DOT:
        points = DARE_POINTS * (ahead - FIRST_DOT)
        draw_tally(canvas, points, min(x, LAST_DOT * CELL_PIXELS), MIDDLE - 18)


PAGES = (
    Page(
        "Rush",
        f"Score all you can in 2:30. Each hunting ghost within {DARE_CELLS} tiles adds "
        f"{DARE_POINTS} to a dot, and {POWER_DARE_POINTS} to a power dot. Let them come close!",
        _dare_figure,
    ),
    *guide.PAGES,
)
