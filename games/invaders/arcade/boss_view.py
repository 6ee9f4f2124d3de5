"""Draws the bosses and their strikes. It keeps no state of its own."""

from games.core.box import Box, clamp
from games.core.units import to_pixels
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import ORANGE
from games.invaders import arcade_art
from games.invaders import art as base_art
from games.invaders.arcade import art
from games.invaders.arcade.bosses import Boss, Mothership, Pincer, Wyrm
from games.invaders.arcade.hazards import Strike
from games.invaders.base_view import GROUND

MOST_ARM_JOINTS = 15
LUNGE_TICKS, REACH_TICKS = 6, 30
THROW_TICKS = 14
"""A boss shows a volley coming for this long."""
FIRES = ((-20, -4), (24, -2), (4, -10))


def draw_boss(canvas: Canvas, boss: Boss, tick: int) -> None:
    for strike in boss.strikes:
        if strike.wait_ticks:
            _draw_warning(canvas, strike, to_pixels(boss.y) + 16, tick)
    if isinstance(boss, Wyrm):
        _draw_wyrm(canvas, boss)
        return
    x, y = to_pixels(boss.x), to_pixels(boss.y)
    if isinstance(boss, Pincer):
        _draw_pincer(canvas, boss, x, y, tick)
    elif isinstance(boss, Mothership):
        _draw_mothership(canvas, boss, x, y, tick)
    if boss.is_enraged:
        for index, (dx, dy) in enumerate(FIRES):
            canvas.stand(base_art.sprite("fire", tick // 7 + index), x + dx, y + dy)


def _is_throwing(boss: Boss) -> bool:
    return any(0 <= beat - boss.beat < THROW_TICKS for beat in boss.volley_beats)


def _column(strike: Strike, top: int) -> Box:
    half = to_pixels(strike.half_width)
    return Box(to_pixels(strike.x) - half, top, 2 * half, GROUND - top)


def _draw_warning(canvas: Canvas, strike: Strike, top: int, tick: int) -> None:
    line = _column(strike, top)
    arcade_art.draw_column(canvas, arcade_art.sights(line.width), line)
    x = line.centre[0]
    canvas.centre(arcade_art.sprite("mark", tick // 10), x, GROUND + 6)
    if strike.dx:
        arrow = arcade_art.sprite("arrow")
        side = 1 if strike.dx > 0 else -1
        canvas.centre(arrow if side > 0 else arrow.flipped(), x + 22 * side, GROUND - 30)


def _draw_pincer(canvas: Canvas, crab: Pincer, x: int, y: int, tick: int) -> None:
    for pair, (dx, dy) in enumerate(((42, -6), (44, 3), (38, 11))):
        leg = art.sprite("pincer-leg", crab.angle // 16 + pair)
        canvas.centre(leg, x - dx, y + dy)
        canvas.centre(leg.flipped(), x + dx, y + dy)
    canvas.centre(art.carapace(), x, y - 2)
    eye = art.sprite("pincer-eye", 2 if crab.is_falling else int(_is_throwing(crab)))
    for side in (-1, 1):
        canvas.centre(eye, x + 11 * side, y - 18 + (tick // 20 + side // 2) % 2)
    canvas.centre(art.sprite("pincer-mouth", tick // 12), x, y + 10)
    for side in (-1, 1):
        claw_x, claw_y = _claw_place(crab, side, x, y)
        joints = clamp((claw_y - y) // 14, 2, MOST_ARM_JOINTS)
        for joint in range(joints):
            arm_x = x + 30 * side + (claw_x - x - 30 * side) * joint // joints
            arm_y = y + 8 + (claw_y - y - 14) * joint // joints
            canvas.centre(art.ball(11, 15, ORANGE).outlined(), arm_x, arm_y)
        claw = art.sprite("claw")
        canvas.centre(claw if side < 0 else claw.flipped(), claw_x, claw_y)


def _claw_place(crab: Pincer, side: int, x: int, y: int) -> tuple[int, int]:
    """A claw guards the face, or is spread wide, or hangs over its mark and then lunges."""
    if not crab.is_open:
        return x + 12 * side, y + 15
    spread = min(crab.beat - crab.REACH_BEAT, crab.GUARD_BEAT - crab.beat, 10)
    rest_x, rest_y = x + (12 + 4 * spread) * side, y + 15 + spread
    if not crab.strikes:
        return rest_x, rest_y
    strike = crab.strikes[0 if side < 0 else -1]
    if len(crab.strikes) == 1 and (strike.x < crab.x) != (side < 0):
        return rest_x, rest_y
    reach = min(crab.beat - crab.REACH_BEAT, REACH_TICKS)
    claw_x = rest_x + (to_pixels(strike.x) - rest_x) * reach // REACH_TICKS
    lunge = max(LUNGE_TICKS - strike.wait_ticks, 0)
    hover_y = rest_y + reach
    return claw_x, hover_y + (GROUND - 11 - hover_y) * lunge // LUNGE_TICKS


def _draw_wyrm(canvas: Canvas, wyrm: Wyrm) -> None:
    for number, hits in reversed(list(enumerate(wyrm.hits_left))):
        x, y = map(to_pixels, wyrm.joint(number))
        if number:
            canvas.centre(art.segment(hits) if hits else art.sprite("bones"), x, y)
            continue
        head = art.sprite("wyrm-head", int(_is_throwing(wyrm) or wyrm.is_bare))
        canvas.centre(head.recoloured("fgGL", "erRs") if wyrm.is_bare else head, x, y)


def _draw_mothership(canvas: Canvas, ship: Mothership, x: int, y: int, tick: int) -> None:
    for strike in ship.strikes:
        if not strike.wait_ticks:
            line = _column(strike, y + 16)
            arcade_art.draw_column(canvas, arcade_art.beam(line.width, tick), line)
            canvas.centre(base_art.sprite("big-blast", tick // 4 % 3), line.centre[0], GROUND - 2)
    arcade_art.draw_hull(canvas, x, y, tick, is_enraged=ship.is_enraged)
    for dx, hits in zip(ship.GUN_XS, ship.hits_left[1:], strict=True):
        arcade_art.draw_gun(canvas, x + to_pixels(dx), y, int(_is_throwing(ship)) if hits else 2)
    opening = min(ship.beat - ship.VENT_BEAT, ship.pattern_ticks - ship.beat) // 4
    arcade_art.draw_core(canvas, x, y, clamp(opening, 0, arcade_art.WIDE_OPEN + tick // 12 % 2))
