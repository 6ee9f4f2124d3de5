"""The two meters at the top of the field: the chain on the left, and the weapon on the right."""

from functools import cache, lru_cache

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import INK, SILVER, SLATE, YELLOW, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.invaders.arcade import art
from games.invaders.arcade.weapons import (
    LINKS_A_STEP,
    RUN_FOR_WEAPON,
    WEAPON_OF_KIND,
    WEAPON_TICKS,
    Arsenal,
    Chain,
    Weapon,
)

TIMER_CELLS = 14
KIND_OF_WEAPON = {weapon: kind for kind, weapon in WEAPON_OF_KIND.items()}


@cache
def _cells(lit: int, count: int, width: int, ramp: Ramp) -> Sprite:
    picture = Bitmap(count * (width + 1) + 1, 7, INK)
    for cell in range(count):
        box = Box(1 + cell * (width + 1), 1, width, 5)
        picture.fill(ramp.base if cell < lit else SLATE, box if cell < lit else box.moved(0, 3))
        if cell < lit:
            picture.fill(ramp.light, box._replace(height=1))
    picture.fill(INK, Box(0, 6, picture.width, 1))
    return picture.sprite()


@lru_cache(maxsize=16)
def _chain(links: int) -> Sprite:
    picture, multiplier = Bitmap(100, 16), Chain(links).multiplier
    picture.text("Chain", 1, 4, SILVER)
    face = "66YYYOOo" if multiplier > 1 else "554"
    picture.centre(small_logo(f"×{multiplier}", face, "e"), 43, 7)
    picture.draw(_cells(links % LINKS_A_STEP, LINKS_A_STEP, 4, YELLOW), 54, 4)
    return picture.sprite()


@lru_cache(maxsize=32)
def _weapon(weapon: Weapon, lit: int, is_armed: bool) -> Sprite:
    """While a weapon is being earned, the alien that earns it is shown beside the count."""
    picture, ramp = Bitmap(110, 16), art.WEAPON_RAMPS[weapon]
    cells = _cells(lit, TIMER_CELLS, 2, ramp) if is_armed else _cells(lit, RUN_FOR_WEAPON, 6, ramp)
    left = picture.width - cells.width
    picture.draw(cells, left, 4)
    is_earning = not is_armed and weapon in KIND_OF_WEAPON
    icon = art.poses(KIND_OF_WEAPON[weapon])[0] if is_earning else art.shot(weapon)
    picture.centre(icon, left - 10, 8)
    picture.text(weapon.name.title(), left - 20, 4, ramp.light if is_armed else SILVER, "right")
    return picture.sprite()


def draw_meters(surface: Surface, chain: Chain, arsenal: Arsenal) -> None:
    surface.draw(_chain(chain.links), 3, 1)
    if arsenal.ticks_left:
        meter = _weapon(arsenal.weapon, -(-arsenal.ticks_left * TIMER_CELLS // WEAPON_TICKS), True)
    else:
        meter = _weapon(arsenal.earning if arsenal.run else Weapon.BOLT, arsenal.run, False)
    surface.draw(meter, surface.width - meter.width - 3, 1)
