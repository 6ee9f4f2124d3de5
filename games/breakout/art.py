"""The pictures that all modes use: blocks, the night sky, the rails, the logo and the cover."""

from functools import cache

from games.core.box import Box
from games.core.rng import Rng
from games.engine.game import COVER_SIZE
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import BLUE, GREEN, INK, ORANGE, PINK, RED, YELLOW, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite

BLOCK_RAMPS = (PINK, RED, ORANGE, YELLOW, GREEN, BLUE)
RAIL = 8
PADDLES = {
    "Neon": "paddle",
    "Hot dog": "hot-dog",
    "Piano": "piano",
    "Dragon": "dragon",
    "Sceptre": "sceptre",
}
"""The sprite of each look, by the look's name."""


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("breakout").frame(name, frame)


def frames(name: str) -> tuple[Sprite, ...]:
    return sheet("breakout").frames(name)


def paddle(look: str, frame: int) -> Sprite:
    return sprite(PADDLES.get(look, "paddle"), frame)


def marquee() -> Sprite:
    return logo("Breakout", 4, "6ssOOOooRRr", "e")


@cache
def block(width: int, height: int, ramp: Ramp) -> Sprite:
    """Paint a glazed brick that is lit from the top left."""
    picture = Bitmap(width, height, INK)
    picture.fill(ramp.deep, Box(0, 0, width - 1, height - 1))
    picture.fill(ramp.light, Box(0, 0, width - 2, height - 2))
    picture.gradient((ramp.base, ramp.base, ramp.base, ramp.dark), Box(1, 1, width - 3, height - 3))
    picture.fill(ramp.dark, Box(0, height - 3, width - 2, 1))
    if height > 7:
        picture.fill(ramp.light, Box(2, 2, 4, 1))
        picture.dot(ramp.light, 2, 3)
    picture.dot(ramp.base, 0, 0)
    return picture.sprite()


@cache
def night(width: int, height: int) -> Sprite:
    """Paint a moon over two rows of rooftops."""
    picture = Bitmap(width, height)
    picture.gradient("00111vv", picture.box)
    picture.speckle("22334", Box(0, 0, width, height * 2 // 3), width * height // 450)
    moon = Box.around(width * 3 // 4, height * 3 // 5, height // 5, height // 5)
    picture.ellipse("2", moon)
    picture.ellipse("3", Box(moon.x, moon.y, moon.width - 2, moon.height - 2))
    for x, y, size in ((2, 2, 5), (6, 4, 4), (3, 6, 7)):
        crater = Box(moon.x + moon.width * x // 10, moon.y + moon.height * y // 10, 0, 0)
        picture.ellipse("2", crater.grown(moon.width // (2 * size) + 1).moved(2, 1))
    rng = Rng(5)
    for wall, window, tallest in (("1", "2", height * 3 // 8), ("0", "w", height // 4)):
        x = -4
        while x < width:
            span, rise = 4 * rng.between(3, 6) + 2, rng.between(tallest // 2, tallest)
            picture.fill(wall, Box(x, height - rise, span, rise))
            picture.fill(wall, Box(x + rng.below(span), height - rise - 4, rng.between(1, 3), 4))
            for y in range(height - rise + 3, height, 5):
                for left in range(x + 2, x + span - 2, 4):
                    if rng.below(4) == 0:
                        picture.fill(window, Box(left, y, 2, 2))
            x += span + rng.below(3)
    return picture.sprite()


@cache
def court(backdrop: Sprite) -> Sprite:
    """Put rails around three sides of a backdrop."""
    width, height = backdrop.width, backdrop.height
    picture = Bitmap(width, height)
    picture.draw(backdrop, 0, 0)
    rail = sprite("rail")
    picture.tile(rail.turned(1).flipped(), Box(0, 0, width, RAIL))
    for x in (0, width - RAIL):
        picture.tile(rail, Box(x, 0, RAIL, height))
        picture.draw(sprite("joint"), x, 0)
    return picture.sprite()


@cache
def cover() -> Sprite:
    picture = Bitmap(*COVER_SIZE)
    picture.draw(night(*COVER_SIZE), 0, 0)
    for row, layout in enumerate(("xxxxxx", "xxxxxx", "xxx xx", "xx   x")):
        for column, mark in enumerate(layout):
            if mark == "x":
                picture.draw(block(12, 6, BLOCK_RAMPS[row + 1]), column * 12 - 4, 3 + row * 6)
    for step, ghost in enumerate(frames("trail")):
        picture.centre(ghost, 35 - 3 * step, 33 + 4 * step)
    picture.centre(sprite("ball"), 38, 29)
    picture.centre(sprite("paddle"), 28, 49)
    return picture.sprite()
