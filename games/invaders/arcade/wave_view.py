"""Draws a wave's seated aliens and its name, in play and in the editor. It keeps no state."""

from functools import lru_cache

from games.core.units import UNITS_PER_PIXEL
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import YELLOW
from games.engine.gfx.sprite import Sprite
from games.invaders import arcade_art
from games.invaders import art as base_art
from games.invaders.arcade import art
from games.invaders.arcade.aliens import Alien, Kind
from games.invaders.arcade.formation import COLUMN_PITCH, Formation
from games.invaders.arcade.plan import Wave
from games.invaders.arcade.raids import Raid
from games.invaders.pieces import WIND_UP_TICKS

BANNER_Y = 212
FLAP_TICKS = 20
SHIELD_WARNING_TICKS = 18


def pose_of(alien: Alien, beat: int) -> Sprite:
    return art.sprite("cracked", beat) if alien.is_cracked else art.poses(alien.kind)[beat % 2]


def draw_seated(canvas: Canvas, formation: Formation, raid: Raid, tick: int) -> None:
    rows = {row: formation.seat_place((row, 0)) for row in {seat[0] for seat in formation.seated}}
    gunner = raid.trembling_gunner
    shields: dict[int, Sprite | None] = {}
    for seat, alien in formation.seated.items():
        row, column = seat
        left, top = rows[row]
        x, y = (left + column * COLUMN_PITCH) // UNITS_PER_PIXEL, top // UNITS_PER_PIXEL
        pose = pose_of(alien, tick // FLAP_TICKS + row)
        if seat == raid.diver:
            arcade_art.draw_warning(canvas, pose, x, y, tick)
        elif seat == gunner:
            wound_ticks = WIND_UP_TICKS - raid.bomb_wait_ticks
            base_art.draw_gunner(canvas, pose, x, y, wound_ticks, WIND_UP_TICKS)
        else:
            canvas.draw(pose, x - 8, y - 8)
        if alien.kind is Kind.WARDEN:
            if column not in shields:  # The wardens of a column keep time.
                shields[column] = _shield(formation, alien, tick)
            if shield := shields[column]:
                canvas.centre(shield, x, y + 7)


def _shield(formation: Formation, warden: Alien, tick: int) -> Sprite | None:
    """A shield is drawn dim just before it closes."""
    if formation.is_shielded(warden):
        return art.sprite("shield", tick // 10)
    if formation.is_shielded(warden, SHIELD_WARNING_TICKS):
        return art.sprite("shield", tick // 10).recoloured("6iTt", "tn..")
    return None


@lru_cache(maxsize=4)
def _heading(name: str, is_boss: bool, width: int) -> Sprite:
    """A name that is too wide for the banner's letters has smaller ones."""
    large = arcade_art.alarm(name) if is_boss else base_art.banner(name)
    return large if large.width <= width else small_logo(name, "66PPPPPPmm", "v", slant=True)


def draw_name(canvas: Canvas, wave: Wave) -> None:
    x, width = canvas.width // 2, canvas.width - 4
    canvas.centre(_heading(wave.name, bool(wave.boss), width), x, BANNER_Y)
    for index, line in enumerate(wrap(wave.hint, width) if wave.hint else ()):
        canvas.text(line, x, BANNER_Y + 16 + index * LINE_HEIGHT, YELLOW.base, "centre")
