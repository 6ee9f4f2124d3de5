"""The instructions of version 1 of Arcade."""

from functools import cache

from games.core.box import Box
from games.core.units import to_units
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import SILVER, YELLOW
from games.invaders import arcade_art as art
from games.invaders import art as base_art
from games.invaders.arcade_1 import bunkers, masonry
from games.invaders.arcade_1.bombs import HORDE_BOMBS
from games.invaders.arcade_1.rules import DIVER_BONUS, EXTRA_LIFE_SCORE, ROW_VALUES, SHIP_TABLE
from games.invaders.guide import GROUND_DEPTH, PITCH, draw_cannon, marching

FALL_TICKS = 40
HITS = (-6, 5, 0, -8)
"""Where the bombs strike each bunker, from its middle."""


def _horde_figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(base_art.sky(canvas.width, canvas.height), 0, 0)
    canvas.centre(base_art.sprite("ship", tick // 10), 70, 12)
    canvas.text(f"{min(SHIP_TABLE)} to {max(SHIP_TABLE)}", 206, 8, YELLOW.base, "right")
    for row, (look, value) in enumerate(zip(base_art.LOOKS, ROW_VALUES[::2], strict=True)):
        y = 31 + 20 * row
        for column in range(6):
            steps = (tick // 2 + 6 * row - column) // 18
            x = 18 + PITCH * column + 3 * to_and_fro(steps, 0, 6, 12)
            canvas.centre(base_art.sprite(look.name, steps), x, y)
        canvas.text(str(value), 206, y - 4, YELLOW.base, "right")


@cache
def _battered(kind: str, hits: int) -> int:
    """A bunker's mask after the first of the HITS."""
    row = bunkers.new_bunkers()[:1]
    x, y = row[0].box.centre[0], row[0].box.y
    for dx in HITS[:hits]:
        lane = Box(x + to_units(dx), y, to_units(1), row[0].box.height)
        bunkers.chip(row, lane, bunkers.CRATERS[kind], is_rising=False)
    return row[0].mask


def _bunker_figure(canvas: Canvas, tick: int) -> None:
    base_art.draw_backdrop(canvas, tick, GROUND_DEPTH)
    for index, (kind, label) in enumerate(zip(HORDE_BOMBS, ("Aimed", "Deep", "Wide"), strict=True)):
        x = 40 + 68 * index
        volley, age = divmod(tick + 13 * index + 10, FALL_TICKS)
        hits = volley % (len(HITS) + 1)
        canvas.stand(masonry.bunker(_battered(kind, hits)), x, 74)
        if hits < len(HITS):
            canvas.centre(art.sprite(kind, tick // 4), x + HITS[hits], 18 + age)
        canvas.text(label, x, 3, SILVER, "centre")


def _diver_figure(canvas: Canvas, tick: int) -> None:
    base_art.draw_backdrop(canvas, tick, GROUND_DEPTH)
    age, pose = (tick + 30) % 180 - 60, marching(base_art.BOFFIN, tick)
    for column in range(1, 5):
        canvas.centre(pose, 50 + PITCH * column, 22)
    draw_cannon(canvas, 130 + min(max(age - 10, 0), 36) - max(age - 84, 0))
    if age < 0:
        art.draw_warning(canvas, pose, 50, 22, tick)
        return
    way = 60 - abs(age - 60)
    if age < 60:
        canvas.centre(art.sprite("mark", tick // 10), 130, 79)
    x, y = 130 - 80 * (60 - way) ** 2 // 3600, 22 + 46 * way**2 // 3600
    art.draw_diver(canvas, pose, x, y, tick, is_diving=age < 60)


def _mothership_figure(canvas: Canvas, tick: int) -> None:
    base_art.draw_backdrop(canvas, tick, GROUND_DEPTH, art.GLOWS[-1])
    age, x, y = (tick + 20) % 260, 108, 28
    line = Box(x - 12, y + 16, 24, canvas.height - GROUND_DEPTH - y - 16)
    if age < 110:
        art.draw_column(canvas, art.sights(24) if age < 60 else art.beam(24, tick), line)
    art.draw_hull(canvas, x, y, tick)
    for side in (-43, 43):
        art.draw_gun(canvas, x + side, y, 0)
    art.draw_core(canvas, x, y, art.SHUT if age < 110 else art.WIDE_OPEN + tick // 12 % 2)
    fired_ticks = (age - 150) % 36 if age >= 150 else -1
    draw_cannon(canvas, x + min(max(age - 15, 0), 30, max(145 - age, 0)), fired_ticks)
    if 0 <= fired_ticks < 6:
        canvas.centre(base_art.sprite("shot"), x, 58 - 2 * fired_ticks)
    elif 6 <= fired_ticks < 18:
        canvas.centre(art.sprite("ricochet", (fired_ticks - 6) // 4), x, y + 16)


PAGES = (
    Page(
        "The horde",
        "Any alien can be hit, but the fewer they are, the faster they march. "
        f"{EXTRA_LIFE_SCORE:,} points win a life.",
        _horde_figure,
    ),
    Page(
        "Bunkers",
        "Bunkers crumble under their shots and yours, and return with each wave. "
        "You can shoot a shot down.",
        _bunker_figure,
    ),
    Page(
        "Divers",
        "From wave 3, aliens dive at where you stand. Get off the mark, "
        f"or shoot one in the air for {DIVER_BONUS} more.",
        _diver_figure,
    ),
    Page(
        "The mothership",
        "She comes every fifth wave. Learn her pattern, dodge her beam, "
        "then fire into her open core.",
        _mothership_figure,
    ),
)
