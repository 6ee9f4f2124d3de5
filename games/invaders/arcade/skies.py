"""Each sector's backdrop: the colony, the ice moon of a gas giant, and the hive in eclipse."""

from functools import cache

from games.core.box import Box
from games.core.rng import Rng
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import CLEAR, INK, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.invaders import art as base_art
from games.invaders.arcade.art import ball, ring

NAMES = ("The colony", "The ice moon", "The hive")


def _ground(width: int, depth: int, colours: str) -> Sprite:
    picture = Bitmap(width, depth)
    base_art.draw_ground(picture, picture.box)
    return picture.sprite().recoloured("01234", colours)


def _gas_giant(size: int) -> Sprite:
    """A globe of storm bands, with night on its right."""
    bands, disc, rng = Bitmap(size, size), Bitmap(size, size), Rng(4)
    bands.gradient("nbbnnbtbnn2nbbn1nn1", bands.box)
    for _ in range(size // 5):
        streak = Box(rng.below(size) - 10, rng.below(size), rng.between(10, 34), 2)
        bands.ellipse(rng.choice("nnb2"), streak)
    for inset, colour in enumerate("ntbn"):
        bands.ellipse(colour, Box(size // 5, size * 5 // 9, size // 4, size // 8).grown(-inset))
    for shift in (size // 9, size // 4):
        night = Bitmap(size, size, "_")
        night.ellipse(CLEAR, night.box.moved(-shift, -shift // 2))
        bands.draw(night.sprite(), 0, 0)
    disc.fill("6", disc.box)
    disc.ellipse(CLEAR, disc.box)
    bands.draw(disc.sprite(), 0, 0)
    return bands.sprite().recoloured("6", CLEAR)


@cache
def _ice_moon(width: int, height: int, depth: int) -> Sprite:
    picture, horizon, rng = Bitmap(width, height, INK), height - depth, Rng(2)
    picture.gradient("00111111nnn", Box(0, 0, width, horizon))
    picture.speckle("2233bk", Box(0, 0, width, horizon), width * height // 300)
    picture.centre(_gas_giant(height * 4 // 9), width // 4, horizon * 2 // 3)
    for x in range(0, width, 5):
        rock, y = rng.between(2, 6), horizon * 5 // 6 - x * height // 800 + rng.between(-7, 7)
        picture.draw(ball(rock + 1, rock, Ramp(*"1223")), x, y)
    base_art.draw_ridge(picture, horizon, min(height // 6, 44), "b", "1")
    for x in range(4, width, 17):
        rise, middle = rng.between(7, 24), x + rng.below(9)
        for row in range(rise):
            half = min(1 + row // 2, 3)
            picture.fill("t", Box(middle - half, horizon - rise + row, half, 1))
            picture.fill("1", Box(middle, horizon - rise + row, half, 1))
        picture.dot("i", middle - 1, horizon - rise)
    picture.draw(_ground(width, depth, "1nbBi"), 0, horizon)
    return picture.sprite()


def _draw_spire(picture: Bitmap, x: int, foot: int, rise: int, ramp: Ramp) -> None:
    """A tower of the hive: cells heaped one on another, each with a lit window."""
    for y in range(foot - rise, foot, 7):
        girth = 6 + (y - foot + rise) // 4
        picture.centre(ball(girth, 11, ramp), x + y // 7 % 3 - 1, y + 4)
        if y // 7 % 2:
            picture.fill("o", Box(x + y % 5 - 2, y + 3, 1, 2))


@cache
def _hive(width: int, height: int, depth: int) -> Sprite:
    picture, horizon, rng = Bitmap(width, height, INK), height - depth, Rng(6)
    picture.gradient("0000000eee", Box(0, 0, width, horizon))
    picture.speckle("eewWr", Box(0, 0, width, horizon), width * height // 240)
    x, y, radius = width * 5 // 8, horizon * 3 // 5, height // 7
    for reach, colour in ((22, "e"), (14, "w"), (9, "e")):
        picture.centre(ring(radius + reach, colour), x, y)
    picture.centre(ring(radius + 6, "eewrrW" + INK * (radius - 1)), x, y)
    picture.fill(INK, Box.around(x, y, 4, 4))
    picture.centre(ball(9, 9, Ramp(*"oOs6")), x - radius * 3 // 4, y - radius * 3 // 4)
    for _ in range(height // 20):
        cloud = Box(rng.below(width) - 30, rng.between(y, horizon), rng.between(40, 90), 3)
        picture.ellipse(rng.choice("ew"), cloud)
    for gap, tallest, colours in ((23, height // 4, "00ew"), (41, height // 7, "001v")):
        for left in range(0, width, gap):
            rise = rng.between(tallest // 3, tallest)
            _draw_spire(picture, left + rng.below(12), horizon, rise, Ramp(*colours))
    picture.draw(_ground(width, depth, "0ewWo"), 0, horizon)
    return picture.sprite()


def last_change(sector: int, tick: int) -> int:
    """A tick whose sky is the same as this one's, and that its neighbours are likely to share."""
    return tick if sector else tick - tick % base_art.TWINKLE_TICKS


def draw_sky(surface: Surface, sector: int, tick: int, depth: int = base_art.GROUND_DEPTH) -> None:
    paint = (base_art.colony, _ice_moon, _hive)[sector]
    surface.draw(paint(surface.width, surface.height, depth), 0, 0)
    if sector == 0:
        base_art.draw_twinkles(surface, tick)
        return
    motes, speed = _motes(surface.width, surface.height, sector), 1 if sector == 1 else -1
    y = speed * tick // 4 % surface.height
    surface.draw(motes, 0, y)
    surface.draw(motes, 0, y - surface.height)


@cache
def _motes(width: int, height: int, sector: int) -> Sprite:
    """Snow that falls on the ice moon, or ash that rises from the hive."""
    picture = Bitmap(width, height)
    picture.speckle("34b" if sector == 1 else "wWr", picture.box, width * height // 1500, seed=5)
    return picture.sprite()
