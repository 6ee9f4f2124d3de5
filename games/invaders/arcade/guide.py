"""Arcade's instructions."""

from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SILVER
from games.invaders import arcade_art
from games.invaders import art as base_art
from games.invaders.arcade import art
from games.invaders.arcade.aliens import Kind
from games.invaders.arcade.meters import draw_meters
from games.invaders.arcade.skies import draw_sky
from games.invaders.arcade.weapons import TOP_MULTIPLIER, WEAPON_OF_KIND, Arsenal, Chain, Weapon
from games.invaders.guide import GROUND_DEPTH, draw_cannon, draw_victim

SHOT_TICKS = 30
STRANGERS = (Kind.KEG, Kind.WARDEN, Kind.JELLY, Kind.MIRROR, Kind.MENDER)


def _weapon_figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(base_art.sky(canvas.width, canvas.height), 0, 0)
    for row, (kind, weapon) in enumerate(WEAPON_OF_KIND.items()):
        y = 16 + 26 * row
        for column in range(4):
            canvas.centre(art.poses(kind)[(tick // 20 + column) % 2], 20 + 19 * column, y)
        canvas.centre(arcade_art.sprite("arrow"), 102 + tick // 10 % 4, y)
        for dx in (-8, 0, 8) if weapon is Weapon.FAN else (0,):
            canvas.centre(art.shot(weapon, tick // 4), 134 + dx, y + abs(dx) // 3)
        canvas.text(weapon.name.title(), 158, y - 4, art.WEAPON_RAMPS[weapon].light)


def _chain_figure(canvas: Canvas, tick: int) -> None:
    draw_sky(canvas, 0, tick, GROUND_DEPTH)
    shots, age = divmod(tick % (8 * SHOT_TICKS), SHOT_TICKS)
    for column in range(8):
        hit_ticks = (shots - column) * SHOT_TICKS + age - 10
        draw_victim(canvas, base_art.LOOKS[column % 3], 38 + 20 * column, 30, tick, hit_ticks)
    x = 38 + 20 * shots
    draw_cannon(canvas, x + max(age - 10, 0), age)
    if age < 10:
        canvas.centre(art.shot(Weapon.BOLT), x, 58 - 2 * age)
    draw_meters(canvas, Chain(9 + shots + (age >= 10)), Arsenal())


def _stranger_figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(base_art.sky(canvas.width, canvas.height), 0, 0)
    for index, kind in enumerate(STRANGERS):
        x, y = 28 + 40 * index, 18 + 30 * (index % 2)
        canvas.centre(art.poses(kind)[tick // 20 % 2], x, y - (tick // 15 + index) % 5 // 4)
        canvas.text(kind.name.title(), x, y + 14, SILVER, "centre")
        if kind is Kind.WARDEN and tick % 150 < 90:
            canvas.centre(art.sprite("shield", tick // 10), x, y + 7)


def _boss_figure(canvas: Canvas, tick: int) -> None:
    draw_sky(canvas, 2, tick, GROUND_DEPTH)
    x, y = 108, 35
    arcade_art.draw_hull(canvas, x, y, tick)
    for side in (-43, 43):
        arcade_art.draw_gun(canvas, x + side, y, 0)
    is_open = tick % 200 > 60
    arcade_art.draw_core(canvas, x, y, arcade_art.WIDE_OPEN if is_open else arcade_art.SHUT)
    draw_cannon(canvas, x, tick % SHOT_TICKS if is_open else -1)


FORMATION_PAGES = (
    Page(
        "Weapons",
        "Shoot four of one kind in a row to earn its weapon for a few seconds. "
        "Hold the button, or tap.",
        _weapon_figure,
    ),
    Page(
        "The chain",
        f"Hits build a chain that multiplies points, up to ×{TOP_MULTIPLIER}. "
        "Misses and pauses wear it down.",
        _chain_figure,
    ),
    Page(
        "Strangers",
        "Kegs explode, wardens shield, jellies split, mirrors fire back, "
        "and menders revive the fallen.",
        _stranger_figure,
    ),
)
BOSS_PAGE = Page(
    "Bosses",
    "A boss ends each of the three sectors. Get off its marks, find its weak spot, and win a life.",
    _boss_figure,
)
PAGES = (*FORMATION_PAGES, BOSS_PAGE)
