"""The plaques in the field's corners, and the card that introduces what is new."""

from functools import cache, lru_cache

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, as_time
from games.crossing.arcade.art import FLASH_TICKS, sprite
from games.crossing.arcade.rules import HURRY_TICKS, RECHARGE_TICKS, STREAK_STEP, TOP_MULTIPLIER
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import (
    DUSK,
    GREEN,
    INK,
    NIGHT,
    RED,
    SHADOW,
    SILVER,
    WHITE,
    YELLOW,
    Colour,
)
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

WIDTH, HEIGHT = 44, 17
CHARGE_WIDTH = 22
NEWS = {
    "scooter": ("scooters", "Small and quick"),
    "bus": ("buses", "Slow, and very long"),
    "ambulance": ("ambulances", "Twice as fast as a car"),
    "changer": ("lane changers", "Watch the indicator"),
    "runner": ("runners", "They race ahead"),
    "dawdler": ("dawdlers", "They need a long gap"),
    "pair": ("pairs", "Twice the points, twice the HP"),
    "impatient": ("impatient kids", "They count down, then bolt"),
    "rain": ("rain", "Everyone walks slower"),
    "fog": ("fog", "Warnings come later"),
}


@lru_cache(maxsize=32)
def _plaque(width: int, height: int, rim: Colour) -> Sprite:
    picture = Bitmap(width, height)
    for inset, colour in enumerate((INK, rim, NIGHT)):
        picture.rounded(colour, picture.box.grown(-inset))
    return picture.sprite()


def draw_clock(surface: Surface, x: int, y: int, bell_ticks: int, tick: int) -> None:
    """Draw the seconds until the bell, which swings through the last of them."""
    is_urgent = bell_ticks <= HURRY_TICKS
    surface.draw(_plaque(WIDTH, HEIGHT, RED.base if is_urgent else DUSK), x, y)
    if not bell_ticks:
        surface.text("Late!", x + WIDTH // 2, y + 4, RED.light, "centre", outline=None)
        return
    bell = sprite("bell", is_urgent)
    surface.centre(bell.flipped() if is_urgent and tick // FLASH_TICKS % 2 else bell, x + 9, y + 8)
    time = as_time(bell_ticks + TICKS_PER_SECOND - 1)
    colour = RED.light if is_urgent else WHITE
    surface.text(time, x + WIDTH - 3, y + 4, colour, "right", outline=None)


def draw_whistle(surface: Surface, x: int, y: int, recharge_ticks: int) -> None:
    """Draw the whistle, with a bar that fills while it recharges and "OK" when it is ready."""
    surface.draw(_plaque(WIDTH, HEIGHT, DUSK if recharge_ticks else GREEN.base), x, y)
    whistle = sprite("whistle")
    surface.centre(whistle.darkened() if recharge_ticks else whistle, x + 10, y + 8)
    if recharge_ticks:
        bar = Box(x + 18, y + 6, CHARGE_WIDTH, 5)
        surface.fill(DUSK, bar)
        charge = CHARGE_WIDTH * (RECHARGE_TICKS - recharge_ticks) // RECHARGE_TICKS
        surface.fill(YELLOW.base, bar._replace(width=charge))
    else:
        surface.text("OK", x + 30, y + 4, GREEN.light, "centre", outline=None)


@cache
def _multiplier(multiplier: int, pips: int) -> Sprite:
    picture = Bitmap(WIDTH, HEIGHT + 6)
    picture.draw(_plaque(WIDTH, picture.height, YELLOW.dark if multiplier > 1 else DUSK), 0, 0)
    colour = YELLOW.base if multiplier > 1 else SILVER
    picture.text(f"×{multiplier}", WIDTH // 2, 4, colour, "centre", outline=None)
    pitch = (WIDTH - 8) // STREAK_STEP
    for pip in range(STREAK_STEP):
        picture.fill(YELLOW.base if pip < pips else DUSK, Box(5 + pitch * pip, 15, pitch - 1, 4))
    return picture.sprite()


def draw_multiplier(surface: Surface, x: int, y: int, multiplier: int, streak: int) -> None:
    """Draw the multiplier, with a pip for each kid who has crossed towards the next one."""
    pips = STREAK_STEP if multiplier == TOP_MULTIPLIER else streak % STREAK_STEP
    surface.draw(_multiplier(multiplier, pips), x, y)


@lru_cache(maxsize=8)
def card(heading: str, line: str, icon: Sprite | None = None) -> Sprite:
    """A card with two lines of news. The road shows through it."""
    indent = icon.width + 6 if icon else 0
    width = max(text_width(heading), text_width(line)) + indent + 14
    picture = Bitmap(width, 34)
    picture.draw(_plaque(width, picture.height, YELLOW.dark).recoloured(NIGHT, SHADOW), 0, 0)
    if icon:
        picture.centre(icon, 6 + icon.width // 2, picture.height // 2)
    picture.text(heading, (width + indent) // 2, 6, YELLOW.base, "centre")
    picture.text(line, (width + indent) // 2, 19, WHITE, "centre")
    return picture.sprite()
