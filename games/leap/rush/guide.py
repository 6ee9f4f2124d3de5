"""Rush's instructions."""

from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK, TEAL
from games.leap import art
from games.leap.arcade import guide as arcade
from games.leap.arcade.rules import ROW_POINTS
from games.leap.guide import UP, backdrop, draw_lane
from games.leap.rush.rules import NEAR_MISS_POINTS
from games.leap.rush.view import chain_colour

BEAT_TICKS = 30
LAP_TICKS = 200


def _daring_figure(canvas: Canvas, tick: int) -> None:
    """The frog crosses without a rest, and leaves the last lane just ahead of a racecar."""
    backdrop("grrrg").draw(canvas, tick)
    lap = tick % LAP_TICKS
    draw_lane(canvas, "racecar", 26, 6, lap, 208)
    draw_lane(canvas, "bus", 42, -6, lap, 20, 130)
    draw_lane(canvas, "bus", 58, 6, lap, 100, 240)
    hops = min(lap // BEAT_TICKS, 4)
    y = 74 - hops * art.TILE_PIXELS
    art.draw_frog(canvas, 108, y, UP, lap - hops * BEAT_TICKS if hops else art.FLIGHT_TICKS)
    if hops:
        canvas.text(f"+{hops * ROW_POINTS}", 130, y - 4, chain_colour(hops), "centre", outline=INK)
    if hops == 4:
        canvas.text(f"Close! +{NEAR_MISS_POINTS}", 62, 6, TEAL.light, "centre", outline=INK)


PAGES = (
    Page(
        "Rush",
        "Two frogs home clear a level. Keep hopping: each row pays 10 more than the last. Dodge a "
        "car by a hair for 100.",
        _daring_figure,
    ),
    *arcade.PAGES[1:],
)
