"""Invaders' pictures: a colony on a purple moon, and the visitors that it did not invite."""

from functools import cache, lru_cache
from typing import NamedTuple

from games.core.box import Box, clamp
from games.core.rng import Rng
from games.engine.game import COVER_SIZE
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import GREEN, INK, ORANGE, PINK, RED, YELLOW, Colour, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

GROUND_DEPTH = 14
GLOW = "vV"
"""The colours of the sky, dark and light."""
BUILDINGS = (("dome", 9), ("tower", 17), ("dish", 36), ("tower", 79), ("dome", 88))
"""Where each stands, in hundredths of the horizon."""
HAZE = (((b"10", b"00"), 27), ((b"10", b"01"), 18), ((b"11", b"11"), 9), ((b"v1", b"11"), 2))
"""The galaxy's weaves, outermost first, and how far each reaches in hundredths of the sky."""
TWINKLES = ((7, 11), (31, 4), (56, 17), (93, 8), (18, 47), (44, 62), (88, 39), (4, 69))
"""Where the brightest stars are, in hundredths of the sky."""
TWINKLE_TICKS = 14


class Look(NamedTuple):
    """One kind of alien."""

    name: str
    ramp: Ramp


BOFFIN, PEEPER, CHOMPER = Look("boffin", PINK), Look("peeper", ORANGE), Look("chomper", GREEN)
LOOKS = (BOFFIN, PEEPER, CHOMPER)
"""The kinds of alien, from the top of the horde down."""


def sprite(name: str, frame: int = 0) -> Sprite:
    return sheet("invaders").frame(name, frame)


def frames(name: str) -> tuple[Sprite, ...]:
    return sheet("invaders").frames(name)


def marquee() -> Sprite:
    return logo("Invaders", 4, "6PPPPmmmVVm", "v", slant=True)


def banner(text: str) -> Sprite:
    return logo(text, 2, "66PPPmm", "v", slant=True)


@lru_cache(maxsize=8)
def prize(value: int) -> Sprite:
    return lettering(f"★{value}★", YELLOW.base).outlined(RED.deep)


def blast(ramp: Ramp) -> list[Sprite]:
    """An explosion in its victim's colours."""
    shades = (ramp.light, ramp.light, ramp.base, ramp.dark, ramp.deep)
    return [frame.recoloured("YOoRr", shades) for frame in frames("blast")]


def phased(figure: Sprite, beat: int) -> Sprite:
    """A figure that is not quite there: a ghost of itself, torn into sliding lines."""
    return _torn(figure, beat % 4)


@cache
def _torn(figure: Sprite, beat: int) -> Sprite:
    ghost = figure.recoloured("023456erRWoOsyYfgGLbBkVmP", "1nbbtTnbbnbtBtBnbtBnbBnbt")
    picture = Bitmap(figure.width + 2, figure.height)
    for y, row in enumerate(ghost.rows()):
        picture.draw(Sprite.of_rows([row]), (0, 1, 2, 1)[(y // 2 + beat) % 4], y)
    return picture.sprite()


def draw_ridge(picture: Bitmap, foot: int, tallest: int, lit: Colour, shade: Colour) -> None:
    """Draw a range of peaks, each lit on its left face."""
    rng = Rng(tallest)
    x = -4
    while x < picture.width + tallest:
        rise = rng.between(tallest // 2, tallest)
        left = right = crease = x
        for y in range(foot - rise, foot):
            left -= rng.between(0, 2)
            right += rng.between(1, 2)
            crease = clamp(crease + rng.between(-1, 1), left + 1, right)
            picture.fill(shade, Box(left, y, right - left, 1))
            picture.fill(lit, Box(left, y, crease - left, 1))
        x += max(rng.between(tallest, 2 * tallest), 1)


def draw_ground(picture: Bitmap, ground: Box) -> None:
    picture.gradient("22110", ground)
    picture.fill("4", ground._replace(height=1))
    picture.fill("3", ground._replace(y=ground.y + 1, height=2))
    picture.speckle("1230", ground.moved(0, 3), ground.width // 3)
    rng = Rng(3)
    for x in range(5, ground.width, 31):
        crater = Box(x + rng.below(12), ground.y + rng.between(4, 8), rng.between(8, 15), 4)
        picture.ellipse("3", crater.moved(0, 1))
        picture.ellipse("0", crater)
        picture.ellipse("1", Box(crater.x + 2, crater.y + 2, crater.width - 2, 2))


def _draw_galaxy(picture: Bitmap, depth: int) -> None:
    """Draw a ragged band of haze, from the top right to the left side at about `depth`."""
    rng = Rng(9)
    for rows, reach in HAZE:
        weave = Sprite.of_rows(rows)
        for y in range(0, depth * 5 // 4, 2):
            middle = picture.width - picture.width * y * 5 // (4 * depth)
            half = picture.width * reach // 100 + rng.below(reach // 2 + 6)
            picture.tile(weave, Box((middle - half) // 2 * 2, y, 2 * half, 2))


@cache
def sky(width: int, height: int) -> Sprite:
    """A backdrop of stars that are faint enough to write over."""
    picture = Bitmap(width, height, INK)
    picture.speckle("1223v", picture.box, width * height // 220)
    return picture.sprite()


@cache
def colony(width: int, height: int, depth: int = GROUND_DEPTH) -> Sprite:
    """A ringed planet over mountains and domes, with `depth` of ground beneath them."""
    horizon = height - depth
    peaks = min(height // 5, 38)
    glow = Box(0, horizon - 3 * peaks, width, 3 * peaks)
    picture = Bitmap(width, height, INK)
    _draw_galaxy(picture, glow.y)
    picture.gradient("011vvV", glow)
    picture.speckle("2223334bV", Box(0, 0, width, horizon - peaks), width * height // 270)
    is_roomy = width > sprite("planet").width
    if is_roomy:
        # Under a low sky the planet is still rising, which keeps it clear of the horde.
        altitude = 100 if height > 200 else height // 4
        picture.centre(sprite("planet"), width * 3 // 4, horizon - altitude)
        picture.centre(sprite("moon"), width // 7, horizon - height // 3)
    draw_ridge(picture, horizon, peaks, "2", "1")
    draw_ridge(picture, horizon, peaks // 2, "1", "0")
    if is_roomy:
        for name, hundredths in BUILDINGS:
            picture.stand(sprite(name), width * hundredths // 100, horizon)
    draw_ground(picture, Box(0, horizon, width, depth))
    return picture.sprite()


def draw_backdrop(surface: Surface, tick: int, depth: int = GROUND_DEPTH, glow: str = GLOW) -> None:
    """Draw the colony, under stars that twinkle in turn."""
    width, height = surface.width, surface.height
    picture = colony(width, height, depth)
    surface.draw(picture if glow == GLOW else picture.recoloured(GLOW, glow), 0, 0)
    draw_twinkles(surface, tick)


def draw_twinkles(surface: Surface, tick: int) -> None:
    width, height = surface.width, surface.height
    for index, (across, down) in enumerate(TWINKLES):
        frame = (tick // TWINKLE_TICKS + 5 * index) % 12
        star = sprite("twinkle", frame if frame < len(frames("twinkle")) else 0)
        surface.centre(star, width * across // 100, height * down // 130)


@cache
def _dashes(width: int) -> Sprite:
    return Sprite.of_rows([b"rRRr...." * (width // 8 + 2)])


def draw_last_line(surface: Surface, y: int, tick: int) -> None:
    """Mark the height that the horde must not pass."""
    surface.draw(_dashes(surface.width), tick // 6 % 8 - 8, y)


def draw_gunner(surface: Surface, pose: Sprite, x: int, y: int, ticks: int, of_ticks: int) -> None:
    """Draw an alien that trembles over a swelling bomb, `ticks` into its wind-up."""
    surface.centre(pose.outlined(RED.base), x + ticks // 3 % 2, y)
    swelling = frames("charge")
    surface.centre(swelling[min(ticks * len(swelling) // of_ticks, len(swelling) - 1)], x, y + 9)


def draw_wreck(surface: Surface, x: int, foot: int, tick: int) -> None:
    surface.stand(sprite("fire", tick // 7), x - 1, foot - 6)
    surface.stand(sprite("wreck"), x, foot + 1)
    surface.stand(sprite("fire", tick // 7 + 1), x + 7, foot + 1)


@cache
def cover() -> Sprite:
    picture = Bitmap(*COVER_SIZE)
    picture.draw(colony(*COVER_SIZE, 4), 0, 0)
    for index, (look, x, y) in enumerate(((PEEPER, 12, 12), (BOFFIN, 32, 9), (CHOMPER, 52, 13))):
        picture.centre(sprite(look.name, index % 2), x, y)
    picture.centre(sprite("bomb"), 52, 31)
    picture.centre(sprite("shot"), 30, 25)
    picture.stand(sprite("cannon"), 30, 53)
    picture.stand(sprite("muzzle"), 30, 38)
    return picture.sprite()
