"""Rush Crossing Guard Joe's instructions: a page of its own, then Arcade's but for the week."""

from games.core.clock import seconds
from games.crossing import weather
from games.crossing.arcade import guide, hud
from games.crossing.arcade.pieces import ROWS
from games.crossing.arcade.rules import STREAK_STEP
from games.crossing.guide import CAST, CROSSING_Y, JOE_Y, KIDS_Y, MIDDLE_X, RIGHT_LANE_X
from games.crossing.rush.rules import CONVOY_POINTS, SAFE_SECOND_POINTS
from games.crossing.rush.view import convoy_words
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import TEAL

KERB_X, SPACING = 46, 16
LOOP_TICKS = 260


def _convoy_figure(canvas: Canvas, tick: int) -> None:
    turn, age = divmod(tick, LOOP_TICKS)
    weather.draw_ground(canvas, guide.SKIES[turn % 2], CROSSING_Y, tick)
    CAST.draw_car(canvas, turn, RIGHT_LANE_X, (age - 70) * 3 // 2, tick)
    CAST.draw_joe(canvas, "go", MIDDLE_X - 6, JOE_Y, tick)
    arrived = 0
    for look in range(ROWS):
        x = MIDDLE_X + SPACING * look - age
        place_x = 10 + 10 * look
        arrived += x <= KERB_X
        pose = "walk" if x > place_x else "cheer"
        CAST.draw_kid(canvas, pose, look, max(x, place_x), KIDS_Y, tick)
    if arrived > 1:
        words = convoy_words(arrived, CONVOY_POINTS * sum(range(arrived)))
        canvas.text(words, KERB_X + 6, 6, TEAL.light)
    hud.draw_clock(canvas, 1, 1, seconds(30) - age, tick)


PAGES = (
    Page(
        "Rush",
        f"Kids who arrive together are a convoy, and score far more. If none is hit, the bell pays "
        f"{SAFE_SECOND_POINTS} a spare second. Each {STREAK_STEP} safe raise the multiplier.",
        _convoy_figure,
    ),
    *guide.STREET_PAGES,
)
