"""The two meters at the top of the field: the chain on the left, and the weapon on the right."""

from functools import cache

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


@cache
def _multiplier(multiplier: int) -> Sprite:
    return small_logo(f"×{multiplier}", "66YYYOOo" if multiplier > 1 else "554", "e")


def _draw_chain(surface: Surface, chain: Chain) -> None:
    surface.text("Chain", 4, 5, SILVER)
    surface.centre(_multiplier(chain.multiplier), 46, 8)
    surface.draw(_cells(chain.links % LINKS_A_STEP, LINKS_A_STEP, 4, YELLOW), 57, 5)


def _draw_weapon(surface: Surface, weapon: Weapon, lit: int, is_armed: bool) -> None:
    """While a weapon is being earned, the alien that earns it is shown beside the count."""
    ramp = art.WEAPON_RAMPS[weapon]
    cells = _cells(lit, TIMER_CELLS, 2, ramp) if is_armed else _cells(lit, RUN_FOR_WEAPON, 6, ramp)
    left = surface.width - cells.width - 3
    surface.draw(cells, left, 5)
    is_earning = not is_armed and weapon in KIND_OF_WEAPON
    icon = art.poses(KIND_OF_WEAPON[weapon])[0] if is_earning else art.shot(weapon)
    surface.centre(icon, left - 10, 9)
    surface.text(weapon.name.title(), left - 20, 5, ramp.light if is_armed else SILVER, "right")


def weapon_reading(arsenal: Arsenal) -> tuple[Weapon, int, bool]:
    """The weapon on the meter, its lit cells, and whether it is armed or being earned."""
    if arsenal.ticks_left:
        return arsenal.weapon, -(-arsenal.ticks_left * TIMER_CELLS // WEAPON_TICKS), True
    return arsenal.earning if arsenal.run else Weapon.BOLT, arsenal.run, False


def draw_meters(surface: Surface, chain: Chain, arsenal: Arsenal) -> None:
    _draw_chain(surface, chain)
    _draw_weapon(surface, *weapon_reading(arsenal))
