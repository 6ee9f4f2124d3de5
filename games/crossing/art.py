"""Crossing Guard Joe's lettering, cover and small marks."""

from functools import cache

from games.core.box import Box
from games.crossing.cast import DEFAULT_OUTFIT, Cast, sprite
from games.engine.game import COVER_SIZE
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import logo, small_logo, stacked
from games.engine.gfx.palette import DUSK, GREY, SILVER, SLATE
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

WIDEST_BANNER = 330
SUNRISE = "6YYYOOOooO"


@cache
def title_logo() -> Sprite:
    name = logo("Joe", 4, SUNRISE, "r")
    row = Bitmap(200, name.height)
    for x in range(4, row.width, 14):
        for y in range(12, 34):
            row.fill(SILVER if y < 31 else DUSK, Box(x + (34 - y) // 4 - 3, y, 8, 1))
    row.centre(name.outlined(), row.width // 2, row.height // 2)
    row.centre(sprite("sign").cropped(Box(0, 0, 21, 21)), 34, 22)
    row.centre(sprite("warning"), row.width - 34, 21)
    return stacked(logo("Crossing Guard", 2, "666YYOO", "W"), row.sprite())


def banner(text: str) -> Sprite:
    """Words that are too wide for the street in large letters have smaller ones."""
    large = logo(text, 2, "66YYYOO", "r")
    return large if large.width <= WIDEST_BANNER else small_logo(text, "666YYOO", "r")


def draw_warning(surface: Surface, x: int, y: int, tick: int, sign: Sprite | None = None) -> None:
    """Mark a lane that a car is about to come down."""
    surface.centre(sign or sprite("warning"), x, y)
    for row in range(1 + tick // 8 % 3):
        surface.centre(sprite("chevron"), x, y + 16 + 7 * row)


@cache
def cover() -> Sprite:
    picture, cast = Bitmap(*COVER_SIZE, SLATE), Cast(DEFAULT_OUTFIT)
    picture.speckle("13", picture.box, 60)
    for x in range(1, picture.width, 12):
        picture.fill(GREY, Box(x, 38, 7, 18))
    cast.draw_car(picture, 0, 50, 35, 0)
    cast.draw_joe(picture, "stop", 23, 52, 0)
    cast.draw_kid(picture, "stop", 1, 42, 55, 0)
    cast.draw_kid(picture, "wait", 2, 56, 55, 0)
    return picture.sprite()
