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
    """This is most of a frame's work, so each row's place and poses are worked out once."""
    attackers = (raid.diver, raid.trembling_gunner)
    rows: dict[int, tuple[int, int, dict[Kind, Sprite]]] = {}
    shields: dict[int, Sprite | None] = {}
    placed: list[tuple[Sprite, int, int]] = []
    for seat, alien in formation.seated.items():
        row, column = seat
        if row not in rows:
            left, top = formation.seat_place((row, 0))
            rows[row] = (left, top // UNITS_PER_PIXEL, {})
        left, y, poses = rows[row]
        x, kind = (left + column * COLUMN_PITCH) // UNITS_PER_PIXEL, alien.kind
        if alien.is_cracked:
            pose = pose_of(alien, tick // FLAP_TICKS + row)
        else:
            pose = poses.get(kind) or poses.setdefault(
                kind, pose_of(alien, tick // FLAP_TICKS + row)
            )
        if seat in attackers:
            canvas.centre_all(placed)
            placed.clear()
            _draw_attacker(canvas, raid, seat == raid.diver, pose, x, y, tick)
        else:
            placed.append((pose, x, y))
        if kind is Kind.WARDEN:
            if column not in shields:  # The wardens of a column keep time.
                shields[column] = _shield(formation, alien, tick)
            if shield := shields[column]:
                placed.append((shield, x, y + 7))
    canvas.centre_all(placed)


def _draw_attacker(
    canvas: Canvas, raid: Raid, is_diver: bool, pose: Sprite, x: int, y: int, tick: int
) -> None:
    if is_diver:
        arcade_art.draw_warning(canvas, pose, x, y, tick)
    else:
        base_art.draw_gunner(
            canvas, pose, x, y, WIND_UP_TICKS - raid.bomb_wait_ticks, WIND_UP_TICKS
        )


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
