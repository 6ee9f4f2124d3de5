"""How a level's lanes look in the editor."""

from functools import cache

from games.core.box import Box, clamp
from games.core.clock import seconds
from games.core.workshop.drafts import Draft
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import CLEAR, WHITE
from games.engine.gfx.sprite import Sprite
from games.engine.workshop import PIECE_SIZE, Preview, Workshop
from games.leap import art
from games.leap.arcade.art import draw_fly, draw_lurker, draw_stray
from games.leap.arcade.blueprint import BLUEPRINT, KINDS_BY_MARK
from games.leap.arcade.field import SUMMER, ArcadeField
from games.leap.arcade.levels import LevelPlan, plan_from
from games.leap.arcade.pieces import Stray
from games.leap.art import TALL_DEPTH, TILE_PIXELS, sprite
from games.leap.barriers import HOPPED_XS
from games.leap.base_view import walker_place
from games.leap.pieces import HOME_Y, START_X, START_Y, Log, Mover
from games.leap.rows import SIZE, Rows
from games.leap.units import to_pixels

TRIM = 1
"""The picture loses this much at each side, so as to fit a phone."""
STILL_TICKS = seconds(1.5)
"""After a change, movers wait this long at their starts, which is where the brush finds them."""
FAINT = 0.35
LEAST_SHOWN = 8
"""This much of a start's outline shows, even if the mover starts off the field."""
ROWS = Rows()


@cache
def _outline(width: int) -> Sprite:
    picture = Bitmap(width, TILE_PIXELS - 2)
    picture.rounded(WHITE, picture.box)
    picture.fill(CLEAR, picture.box.grown(-1))
    return picture.sprite()


def _start_mark(mover: Mover) -> tuple[Sprite, int, int]:
    width, (x, y) = to_pixels(mover.width), ROWS.place(mover.x_at(0), mover.y)
    overhang = width // 2 - LEAST_SHOWN
    return _outline(width), clamp(x, -overhang, SIZE[0] + overhang), y


def _draw_visitors(canvas: Canvas, plan: LevelPlan, tick: int, age: int) -> None:
    """In play they come and go by chance. Here each keeps one place, to show that it is invited."""
    holes, y = plan.course.holes, ROWS.y(HOME_Y)
    if "fly" in plan.visitors:
        draw_fly(canvas, to_pixels(holes[1].x), y, tick)
    if "lurker" in plan.visitors:
        draw_lurker(canvas, to_pixels(holes[3].x), y, tick, bites=True)
    logs = (mover for mover in plan.course.movers if isinstance(mover, Log))
    if "stray" in plan.visitors and (log := next(logs, None)):
        draw_stray(canvas, *walker_place(Stray(log, 0, 0), age, ROWS), tick)


def preview(draft: Draft) -> Preview:
    plan = plan_from(draft)
    field, frog = ArcadeField(plan, SUMMER, ROWS), ROWS.place(START_X, START_Y)
    hints = [_start_mark(mover) for mover in plan.course.movers]
    if field.night:
        field.night.frog = frog
    else:
        hints += [(sprite("lamp"), *ROWS.place(*lamp)) for lamp in plan.lamps]

    def draw(canvas: Canvas, tick: int) -> None:
        age = max(tick - STILL_TICKS, 0)
        with canvas.shifted(-TRIM, 0):
            field.draw(canvas, age)
            with canvas.faded(FAINT):
                canvas.centre_all(hints)
            _draw_visitors(canvas, plan, tick, age)
            art.draw_frog(canvas, *frog, (0, -1), art.FLIGHT_TICKS + tick)

    x, y = ROWS.place(HOPPED_XS[0], HOME_Y)
    first_cell = Box.around(x - TRIM, y, TILE_PIXELS, TILE_PIXELS)
    return Preview((SIZE[0] - 2 * TRIM, SIZE[1]), first_cell, draw)


@cache
def picture(mark: str) -> Sprite:
    """A long piece is shown by its front end."""
    icon = Bitmap(*PIECE_SIZE)
    x, y = icon.box.centre
    match name := KINDS_BY_MARK[mark].name:
        case "log":
            icon.centre(art.log(18), x, y)
        case "longLog":
            icon.centre(art.log(icon.width), x, y + 1)
            icon.centre(sprite("sprig"), x + 2, y - 6)
        case "turtle":
            icon.centre(sprite("steady-turtle", 0, TALL_DEPTH), x, y)
        case "diver":
            icon.centre(sprite("diver", 0, TALL_DEPTH), x, y + 2)
            icon.centre(sprite("bubbles", 1), x + 3, y - 8)
        case _:
            figure = sprite("croc-jaws" if name == "crocodile" else name, 0, TALL_DEPTH)
            icon.centre(figure, min(x, icon.width - figure.width // 2), y)
    return icon.sprite()


WORKSHOP = Workshop(
    BLUEPRINT, picture, preview, "Put a log in the empty row of the river.", has_lanes=True
)
