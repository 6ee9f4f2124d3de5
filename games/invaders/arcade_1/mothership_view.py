"""Draws the mothership, her beam and her health bar. It keeps no state of its own."""

from games.core.box import Box
from games.core.units import centre_in_pixels, to_pixels
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import RED, TEAL, WHITE, YELLOW
from games.invaders import arcade_art as art
from games.invaders import art as base_art
from games.invaders.arcade_1.mothership import GUN_HEALTH, GUNS, Mothership, Move
from games.invaders.arcade_1.rules import ArcadeInvaders
from games.invaders.arcade_1.waves import MOTHERSHIP_EVERY
from games.invaders.base_view import GROUND

FLINCH_TICKS = 6
SHUTTER_TICKS = 4
"""The time that each frame of the core's opening or closing is shown."""
FIRES = ((-30, -6), (38, -4), (-50, -2), (20, -9), (-14, -12))
"""Where a damaged mothership burns, in the order that the fires break out."""


def _core_frame(mothership: Mothership, tick: int) -> int:
    """The core is drawn shut a moment before the rules shut it, and never after."""
    if mothership.move is not Move.VENT:
        return art.SHUT
    ticks = min(mothership.age_ticks, mothership.move_ticks - mothership.age_ticks)
    return min(ticks // SHUTTER_TICKS, art.WIDE_OPEN + tick // 12 % 2)


def _draw_beam(canvas: Canvas, world: ArcadeInvaders, mothership: Mothership, tick: int) -> None:
    line = Box(*map(to_pixels, mothership.firing_line))
    line = line._replace(y=line.y - 4, height=GROUND - line.y + 4)
    x = line.centre[0]
    if mothership.move is Move.BEAM:
        art.draw_column(canvas, art.beam(line.width, tick), line)
        for side in (-1, 1):
            canvas.stand(base_art.sprite("fire", tick // 7 + side), x + 14 * side, GROUND + 1)
        return
    art.draw_column(canvas, art.sights(line.width), line)
    canvas.centre(art.sprite("mark", tick // 10), x, GROUND + 6)
    if sweep := to_pixels(mothership.sweep(world.wave)):
        arrow = art.sprite("arrow") if sweep > 0 else art.sprite("arrow").flipped()
        for third in (1, 2, 3):
            for y in (GROUND - 62, GROUND + 6):
                canvas.centre(arrow, x + sweep * third // 3 + tick // 10 % 2, y)


def _draw_guns(canvas: Canvas, mothership: Mothership, livery: str, tick: int) -> None:
    for index, gun in enumerate(map(mothership.part, GUNS)):
        health, x, top = mothership.guns[index], centre_in_pixels(gun)[0], to_pixels(gun.y)
        art.draw_gun(canvas, x, top, int(mothership.charging_gun == index) if health else 2, livery)
        if health < GUN_HEALTH:
            puff = tick // 8 % 4
            canvas.centre(art.sprite("smoke", puff), x + 7 + puff, top + 8 - 3 * puff)


def draw_mothership(
    canvas: Canvas, world: ArcadeInvaders, mothership: Mothership, tick: int
) -> None:
    x, y = to_pixels(mothership.place.x), to_pixels(mothership.place.y)
    livery = art.LIVERIES[(world.level // MOTHERSHIP_EVERY - 1) % len(art.LIVERIES)]
    if mothership.move in (Move.AIM, Move.BEAM):
        _draw_beam(canvas, world, mothership, tick)
    is_flinching = mothership.hurt_at is not None and world.tick - mothership.hurt_at < FLINCH_TICKS
    with canvas.shifted(0, -2 * is_flinching):
        art.draw_hull(canvas, x, y, tick, livery, mothership.is_enraged)
        _draw_guns(canvas, mothership, livery, tick)
        art.draw_core(canvas, x, y, _core_frame(mothership, tick))
        lost = mothership.full_health - mothership.health
        for index, (dx, dy) in enumerate(FIRES[: lost * len(FIRES) // mothership.full_health]):
            canvas.stand(base_art.sprite("fire", tick // 7 + index), x + dx, y + dy)
    if mothership.move in (Move.AIM, Move.BEAM):
        orbs = art.frames("orb")
        swell = mothership.age_ticks * len(orbs) // (mothership.move_ticks + 1)
        canvas.centre(orbs[swell if mothership.move is Move.AIM else -1], x, y + 15)
    elif mothership.move is Move.VENT:
        pointer = art.sprite("arrow").turned(3).recoloured(YELLOW, TEAL)
        for side in (-9, 9):
            canvas.centre(pointer, x + side, y + 30 + tick // 15 % 2)


def draw_health(canvas: Canvas, mothership: Mothership) -> None:
    """Draw the mothership's health bar, which fills as she arrives."""
    health = mothership.health
    if mothership.move is Move.ARRIVE:
        health = health * mothership.age_ticks // mothership.move_ticks
    bar = art.health_bar(health, mothership.full_health)
    left = (canvas.width - bar.width + 68) // 2
    canvas.draw(bar, left, 3)
    if mothership.move is Move.FALL:
        canvas.text("Destroyed!", left - 4, 5, YELLOW.base, "right")
    elif mothership.move is Move.VENT:
        canvas.text("Core open!", left - 4, 5, TEAL.light, "right")
    elif mothership.is_enraged:
        canvas.text("Enraged!", left - 4, 5, RED.base, "right")
    else:
        canvas.text("Mothership", left - 4, 5, WHITE, "right")
