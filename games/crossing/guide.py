"""Crossing Guard Joe's title picture, instructions and wardrobe preview, on a two-lane street."""

from games.core.box import Box, clamp
from games.crossing import art
from games.crossing.base_rules import PENALTIES
from games.crossing.cast import DEFAULT_OUTFIT, Cast, draw_arrow, draw_highlighted, sprite
from games.crossing.rules import HP, KID_POINTS, LAST_LEVEL
from games.crossing.street import JOE_BEHIND, KIDS_AHEAD, draw_street
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import GREEN, INK, RED, WHITE, YELLOW
from games.engine.wardrobe import Outfit

CAST = Cast(DEFAULT_OUTFIT)
LEFT_LANE_X, MIDDLE_X, RIGHT_LANE_X = 79, 108, 137
QUEUE_X = 182
CROSSING_Y = 56
JOE_Y, KIDS_Y = CROSSING_Y - JOE_BEHIND, CROSSING_Y + KIDS_AHEAD


def _draw_queue(canvas: Canvas, y: int, tick: int, cast: Cast = CAST, first: int = 1) -> None:
    for place in range(first, 3):
        cast.draw_kid(canvas, "wait", place, QUEUE_X + 14 * place, y, tick)


def _draw_caption(canvas: Canvas, text: str, colour: str = WHITE) -> None:
    canvas.rounded(INK, Box.around(RIGHT_LANE_X, 10, 50, 15))
    canvas.text(text, RIGHT_LANE_X, 6, colour, "centre")


def poster(canvas: Canvas, tick: int) -> None:
    """Joe holds three kids back while a car goes by, and then waves them over."""
    y, (turn, age) = canvas.height - 19, divmod(tick + 50, 400)
    draw_street(canvas, y, tick)
    CAST.draw_car(canvas, turn, LEFT_LANE_X, 3 * age // 2 - 10, tick)
    CAST.draw_car(canvas, turn + 1, RIGHT_LANE_X, 3 * (age - 215) // 2, tick)
    is_held = age < 140
    CAST.draw_joe(canvas, "stop" if is_held else "go", MIDDLE_X + 4, y - JOE_BEHIND, tick)
    for place in range(3):
        x = 130 + 15 * place - max(age - 140, 0) * 3 // 4
        pose = "wait" if is_held else "walk" if x > 48 else "cheer"
        CAST.draw_kid(canvas, pose, 3 * turn + place, x, y + KIDS_AHEAD, tick)
        if age > 280:
            x = 130 + 15 * place + (400 - age) * 3 // 4
            CAST.draw_kid(canvas, "walk", 3 * turn + place + 3, x, y + KIDS_AHEAD, tick)


def wardrobe_preview(canvas: Canvas, tick: int, outfit: Outfit) -> None:
    """Show everything that can be dyed: Joe in each pose, the kids and a waiting car."""
    cast = Cast(outfit)
    draw_street(canvas, 54, tick)
    cast.draw_car(canvas, tick // 240, RIGHT_LANE_X, 68 + tick // 10 % 2, tick)
    pose = ("stop", "stand", "go", "cheer")[tick // 60 % 4]
    cast.draw_joe(canvas, pose, 98, 60, tick)
    for look, x in enumerate((34, 55, 73), start=3):
        cast.draw_kid(canvas, "cheer" if pose == "cheer" else "walk", look, x, 62, tick)
    _draw_queue(canvas, 62, tick, cast, first=0)


def _joe_figure(canvas: Canvas, tick: int) -> None:
    draw_street(canvas, CROSSING_Y, tick)
    x = to_and_fro(tick + 30, 76, 140, 140)
    CAST.draw_joe(canvas, "walk", x, CROSSING_Y, tick, faces_right=(tick + 30) % 140 < 70)
    _draw_queue(canvas, KIDS_Y, tick, first=0)
    canvas.text("←", x - 20, 38, YELLOW.base, "centre")
    canvas.text("→", x + 20, 38, YELLOW.base, "centre")


def _orders_figure(canvas: Canvas, tick: int) -> None:
    draw_street(canvas, CROSSING_Y, tick)
    age = tick % 260
    x = QUEUE_X - clamp(age - 50, 0, 96) * 2 // 3
    is_walking, is_stopped = 50 <= age < 146, age >= 146
    pose = "stop" if is_stopped else "stand" if age < 50 else "go" if age < 70 else "walk"
    CAST.draw_joe(canvas, pose, x - 16, JOE_Y, tick)
    _draw_queue(canvas, KIDS_Y, tick)
    draw_highlighted(canvas, CAST.kid("walk" if is_walking else "wait", 0, tick), x, KIDS_Y)
    draw_arrow(canvas, x, KIDS_Y, tick)
    if is_stopped:
        _draw_caption(canvas, "↑ Stop", RED.base)
    else:
        _draw_caption(canvas, "↓ Go", GREEN.light)


def _cars_figure(canvas: Canvas, tick: int) -> None:
    draw_street(canvas, CROSSING_Y, tick)
    for look, (x, head_start) in enumerate(((LEFT_LANE_X, 0), (RIGHT_LANE_X, 80))):
        turn, age = divmod(tick + head_start, 160)
        if age < 70:
            art.draw_warning(canvas, x, 14, tick)
        CAST.draw_car(canvas, 2 * turn + look, x, (age - 55) * 5 // 3, tick)
    CAST.draw_joe(canvas, "stop", MIDDLE_X - 2, JOE_Y, tick)
    CAST.draw_kid(canvas, "wait", 1, MIDDLE_X + 2, KIDS_Y, tick)


def _hp_figure(canvas: Canvas, tick: int) -> None:
    draw_street(canvas, CROSSING_Y, tick)
    age = tick % 190
    hit_ticks = age - 60
    nose_y = CROSSING_Y + hit_ticks - clamp(hit_ticks - 12, 0, 40)
    CAST.draw_car(canvas, 0, RIGHT_LANE_X, nose_y, tick)
    CAST.draw_joe(canvas, "stand", 172, JOE_Y, tick)
    if hit_ticks < 0:
        CAST.draw_kid(canvas, "walk", 4, RIGHT_LANE_X - 8 - hit_ticks * 2 // 3, KIDS_Y, tick)
    else:
        CAST.draw_kid(canvas, "ride", 4, RIGHT_LANE_X - 8, nose_y - 11, tick)
        canvas.text("-1 HP", LEFT_LANE_X, 36, RED.light, "centre")
    if 0 <= hit_ticks < 9:
        canvas.centre(sprite("bonk", hit_ticks // 3), RIGHT_LANE_X - 8, CROSSING_Y - 10)
    canvas.rounded(INK, Box(54, 4, 51, 23))
    for heart in range(HP):
        is_lost = heart == HP - 1 and hit_ticks >= 0
        icon = sprite("heart").silhouette("2") if is_lost else sprite("heart")
        canvas.draw(icon, 57 + 9 * (heart % 5), 7 + 9 * (heart // 5))


def _score_figure(canvas: Canvas, tick: int) -> None:
    draw_street(canvas, CROSSING_Y, tick)
    age = tick % 150
    x = max(84 - age * 2 // 3, 42)
    CAST.draw_kid(canvas, "walk" if x > 42 else "cheer", 2, x, KIDS_Y, tick)
    canvas.text(f"+{KID_POINTS}", 56, 34, YELLOW.base)
    CAST.draw_car(canvas, 1, RIGHT_LANE_X, 62, tick)
    bands = PENALTIES[:0:-1] + PENALTIES
    band = tick // 150 % len(PENALTIES)
    for place, penalty in enumerate(bands, start=1 - len(PENALTIES)):
        colour = YELLOW.base if place == band else RED.base
        canvas.rounded(INK, Box.around(RIGHT_LANE_X + 11 * place, 75, 10, 13))
        canvas.text(str(penalty), RIGHT_LANE_X + 11 * place, 71, colour, "centre", outline=None)
    from_x, to_x = RIGHT_LANE_X + 7 * band, QUEUE_X + 6
    flown = clamp(age - 30, 0, 30)
    if age < 30:
        CAST.draw_joe(canvas, "stand", from_x, CROSSING_Y + 9, tick)
    elif flown < 30:
        CAST.draw_thrown_joe(
            canvas, from_x + (to_x - from_x) * flown // 30, CROSSING_Y + 9, flown, 30
        )
    else:
        CAST.draw_joe(canvas, "sit", to_x, KIDS_Y, tick)
        canvas.text(f"-{PENALTIES[band]}", to_x + 12, 58, RED.light)


PAGES = (
    Page(
        "This is Joe",
        "Joe walks along the crossing. "
        "The kids queue on the right, and their school is on the left.",
        _joe_figure,
    ),
    Page(
        "Stop and go",
        "The arrow marks the kid who hears you: Go sends it on, and Stop halts it. "
        "The raised sign also stops any kid who walks up to Joe.",
        _orders_figure,
    ),
    Page(
        "Cars",
        "Drivers stop for nothing, and each level has more. A horn and a sign show where the next "
        "will come. You can wait between two lanes.",
        _cars_figure,
    ),
    Page(
        "HP",
        f"A kid who is hit rides off with the car, and costs one of your {HP} HP. "
        "HP never comes back, and at 0 the game is lost.",
        _hp_figure,
    ),
    Page(
        "Score",
        f"Each kid across scores {KID_POINTS}. A hit on Joe costs {min(PENALTIES)} to "
        f"{max(PENALTIES)}, most at the car's centre. Finish level {LAST_LEVEL} to win.",
        _score_figure,
    ),
)
