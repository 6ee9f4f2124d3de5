"""Pictures that every version of Arcade uses: divers, and the mothership with her beam."""

from functools import cache, lru_cache

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import INK, RED, SILVER, SLATE, WHITE, YELLOW
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

GLOWS = ("vV", "vV", "nb", "nb", "er", "ft", "ft", "wW", "wW", "er")
"""The sky's colours, dark and light, for one wave after another."""
LIVERIES = ("vVmP", "fgGL", "nbBk", "erRs")
"""The hull's colours, for one mothership after another."""
SHUT, WIDE_OPEN = 0, 3
"""Frames of the core. Those between show its shutters moving."""
BAR_WIDTH = 168


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("invaders-arcade").frame(name, frame)


def frames(name: str) -> tuple[Sprite, ...]:
    return sheet("invaders-arcade").frames(name)


def alarm(text: str) -> Sprite:
    return logo(text, 2, "6YYOORR", "e", slant=True)


def draw_diver(surface: Surface, pose: Sprite, x: int, y: int, tick: int, is_diving: bool) -> None:
    """Draw a diver, with its jet pointing the way that it has come."""
    jet = sprite("jet", tick // 4)
    surface.centre(jet if is_diving else jet.turned(2), x, y + (-10 if is_diving else 10))
    surface.centre(pose.outlined(YELLOW.base), x, y)


def draw_warning(surface: Surface, pose: Sprite, x: int, y: int, tick: int) -> None:
    """Draw an alien that is about to dive."""
    surface.centre(pose.outlined(YELLOW.base), x, y - tick // 6 % 2)
    surface.stand(sprite("alert"), x, y - 9)


@cache
def _lamps(beat: int, is_enraged: bool) -> Sprite:
    """The windows that chase round the rim."""
    lit, dim = (b"Rs", b"ee") if is_enraged else (b"Ti", b"tn")
    row = b"".join((lit if (lamp - beat) % 4 == 0 else dim) * 2 + b".." for lamp in range(20))
    return Sprite.of_rows([row[:-2]] * 2)


def draw_hull(
    surface: Surface, x: int, y: int, tick: int, livery: str = LIVERIES[0], is_enraged: bool = False
) -> None:
    surface.draw(_painted_hull(livery), x - 63, y - 34)
    surface.draw(_lamps(tick // 8 % 4, is_enraged), x - 59, y - 3)


@cache
def _painted_hull(livery: str) -> Sprite:
    """The queen under the dome keeps her own colours."""
    hull = sprite("hull")
    painted = hull.recoloured(LIVERIES[0], livery)
    return Sprite.of_rows(hull.rows()[:18] + painted.rows()[18:])


def draw_gun(surface: Surface, x: int, top: int, frame: int, livery: str = LIVERIES[0]) -> None:
    surface.draw(sprite("gun", frame).recoloured(LIVERIES[0], livery), x - 9, top + 2)


def draw_core(surface: Surface, x: int, y: int, frame: int) -> None:
    surface.draw(sprite("core", frame), x - 13, y - 1)


@cache
def _beam_length(width: int) -> Sprite:
    """The beam's pattern repeats every 16 pixels, so that it can slide down without a seam."""
    picture = Bitmap(width, 64)
    for y in range(picture.height):
        swell = (0, 0, 1, 1, 2, 1, 1, 0)[y // 2 % 8]
        for colour, inset in (("R", 0), ("O", 2 + swell // 2), ("Y", 4 + swell), ("6", 7 + swell)):
            picture.fill(colour, Box(inset, y, width - 2 * inset, 1))
    return picture.sprite()


def draw_column(canvas: Canvas, length: Sprite, box: Box) -> None:
    """Fill a box from top to bottom with copies of a sprite."""
    with canvas.window(box):
        for y in range(0, box.height, length.height):
            canvas.draw(length, 0, y)


def beam(width: int, tick: int) -> Sprite:
    """A length of beam, to be drawn end to end."""
    return _beam_length(width).cropped(Box(0, 16 - tick // 2 % 8 * 2, width, 48))


@cache
def sights(width: int) -> Sprite:
    """A length of the lines that show where the beam will burn, to be drawn end to end."""
    picture = Bitmap(width, 48)
    for y in range(0, picture.height, 8):
        for x in (0, width - 1):
            picture.fill(RED.base, Box(x, y, 1, 5))
        for x in range(2 + y // 8 % 2 * 2, width - 2, 4):
            picture.dot(RED.dark, x, y + 2)
    return picture.sprite()


@lru_cache(maxsize=8)
def health_bar(health: int, full: int) -> Sprite:
    """A bar with a cell for each hit that the mothership can take, and a notch at half."""
    cell = max(BAR_WIDTH // full, 2)
    picture = Bitmap(cell * full + 5, 11)
    picture.rounded(SILVER, picture.box)
    picture.fill(INK, picture.box.grown(-1))
    ramp = RED if 2 * health <= full else YELLOW
    for index in range(full):
        box = Box(3 + index * cell, 3, cell - 1, 5)
        picture.fill(ramp.base if index < health else SLATE, box)
        if index < health:
            picture.fill(ramp.light, box._replace(height=1))
            picture.fill(ramp.dark, box._replace(y=7, height=1))
    picture.fill(WHITE, Box(2 + full // 2 * cell, 1, 1, 9))
    return picture.sprite().outlined()
