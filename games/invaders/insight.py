"""Shows a practising player where the next bomb will come from, and where bombs will land."""

from functools import cache, lru_cache

from games.core.box import Box, clamp
from games.core.units import to_pixels
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK, RED, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.invaders.base_view import GROUND
from games.invaders.pieces import GROUND_Y

DOT_GAP = 6
SLOPE_STEPS = 32
"""A course is drawn to the nearest of so many slopes on each side, so that its picture is kept."""
FUSE_CELLS, TICKS_A_CELL = 7, 8


@lru_cache(maxsize=48)
def _trail(slope: int, is_falling: bool) -> Sprite:
    """A stretch of a course: dashes for a falling bomb, and dots for one that is yet to fall."""
    height = 16 * DOT_GAP
    picture = Bitmap(abs(slope) * height // SLOPE_STEPS + 2, height)
    for y in range(0, height, DOT_GAP):
        x = abs(slope) * y // SLOPE_STEPS
        picture.fill(RED.base if is_falling else YELLOW.base, Box(x, y, 1, 3 if is_falling else 1))
    return picture.sprite().flipped() if slope < 0 else picture.sprite()


@cache
def _landing(is_falling: bool) -> Sprite:
    """An arrowhead over a bar as wide as the stretch of ground that is unsafe."""
    rows = [b"#####", b".###.", b"..#.."] if is_falling else [b"#...#", b".#.#.", b"..#.."]
    rows = [row.center(19, b".") for row in rows] + [b"#" + b"." * 17 + b"#", b"#" * 19]
    colour = RED.base if is_falling else YELLOW.base
    return Sprite.of_rows(row.replace(b"#", colour.encode()) for row in rows).outlined()


def draw_course(canvas: Canvas, x: int, y: int, dx: int, dy: int, is_falling: bool) -> None:
    """Draw a bomb's way to the ground. Its place and speed are in the rules' units."""
    land_x, top = to_pixels(x + dx * (GROUND_Y - y) // dy), to_pixels(y) + 8
    slope = round(dx * SLOPE_STEPS / dy)
    trail = _trail(slope, is_falling)
    with canvas.window(Box(0, top, canvas.width, max(GROUND - top, 0))):
        for foot in range(GROUND, top, -trail.height):
            head_x = land_x - dx * (GROUND - foot + trail.height) // dy
            left = head_x - (trail.width - 1 if slope < 0 else 0)
            canvas.draw(trail, left, foot - trail.height - top)
    canvas.centre(_landing(is_falling), land_x, GROUND + 3)


@cache
def _sights(cells: int) -> Sprite:
    picture = Bitmap(22, 32)
    for x in (0, 17):
        for y in (6, 25):
            picture.fill(YELLOW.base, Box(x, y, 5, 1))
    for x in (0, 21):
        for y in (6, 21):
            picture.fill(YELLOW.base, Box(x, y, 1, 5))
    picture.fill(INK, Box(0, 1, 22, 3))
    for cell in range(cells):
        picture.fill(WHITE, Box(1 + 3 * cell, 1, 2, 3))
    return picture.sprite().outlined()


def draw_sights(canvas: Canvas, x: int, y: int, ticks_left: int) -> None:
    """Bracket the next gunner, under a fuse that burns down to its bomb."""
    cells = clamp(-(-ticks_left // TICKS_A_CELL), 0, FUSE_CELLS)
    canvas.centre(_sights(cells), to_pixels(x), to_pixels(y))
