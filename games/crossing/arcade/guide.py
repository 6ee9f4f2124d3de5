"""Arcade Crossing Guard Joe's instructions, on a two-lane street."""

from games.core.box import clamp
from games.core.clock import TICKS_PER_SECOND, seconds
from games.crossing import weather
from games.crossing.arcade import art, hud
from games.crossing.arcade.pieces import ROWS, PupilKind, VehicleKind
from games.crossing.arcade.rules import (
    FRET_TICKS,
    HP,
    KID_POINTS,
    RECHARGE_TICKS,
    SECOND_POINTS,
    STREAK_STEP,
    TOP_MULTIPLIER,
)
from games.crossing.cast import (
    draw_arrow,
    draw_highlighted,
    draw_vehicle,
    draw_with_shadow,
    hop_height,
)
from games.crossing.guide import (
    CAST,
    CROSSING_Y,
    JOE_Y,
    KIDS_Y,
    LEFT_LANE_X,
    MIDDLE_X,
    QUEUE_X,
    RIGHT_LANE_X,
)
from games.crossing.pieces import Sky
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import YELLOW

SKIES: tuple[Sky, ...] = ("clear", "dawn", "rain", "fog", "dusk")
LINE_UP: tuple[tuple[PupilKind, int], ...] = (("runner", 62), ("dawdler", 100), ("pair", 134))
PARADE: tuple[tuple[VehicleKind, int], ...] = (
    ("scooter", 5), ("bus", 4), ("ambulance", 7), ("changer", 3),
)  # fmt: skip
"""Each vehicle, and the half pixels that it drives in a tick."""


def _draw_kid(
    canvas: Canvas, kind: PupilKind, pose: str, look: int, x: int, y: int, tick: int
) -> None:
    figure = art.pupil(CAST, kind, pose, look, tick)
    draw_with_shadow(canvas, figure, x, y, hop_height(pose, look, tick))


def _lines_figure(canvas: Canvas, tick: int) -> None:
    weather.draw_ground(canvas, "clear", CROSSING_Y, tick)
    age = tick % 330
    is_held = age < 220
    if is_held:
        art.draw_stop_line(canvas, MIDDLE_X, CROSSING_Y)
    CAST.draw_car(canvas, 0, LEFT_LANE_X, (age - 110) * 3 // 2, tick)
    CAST.draw_joe(canvas, "stop" if is_held else "go", MIDDLE_X, JOE_Y, tick)
    for look, (dx, dy) in enumerate(((6, -7), (-4, -3), (3, 3))):
        x = max(QUEUE_X + 16 * look - age, MIDDLE_X + dx) - max(age - 220, 0)
        if x == MIDDLE_X + dx:
            draw_highlighted(canvas, CAST.kid("wait", look, tick), x, KIDS_Y + dy)
        else:
            CAST.draw_kid(canvas, "walk", look, x, KIDS_Y + dy, tick)
    if 104 < age < 220:
        draw_arrow(canvas, MIDDLE_X + 3, KIDS_Y + 1, tick)


def _whistle_figure(canvas: Canvas, tick: int) -> None:
    weather.draw_ground(canvas, "dawn", CROSSING_Y, tick)
    age = tick % 260
    blown_ticks, walked = age - 50, min(age, 50) + max(age - 150, 0) * 2
    is_blowing, is_held = 0 <= blown_ticks < 30, 50 <= age < 150
    CAST.draw_car(canvas, 1, LEFT_LANE_X, (age - 40) * 3 // 2, tick)
    pose = "blow" if is_blowing else "stand" if age < 150 else "go"
    CAST.draw_joe(canvas, pose, 176, JOE_Y + 4, tick)
    for look, x in enumerate((160, 184, 206)):
        CAST.draw_kid(canvas, "stop" if is_held else "walk", look, x - walked, KIDS_Y, tick)
    if is_blowing:
        art.draw_blast(canvas, 176, JOE_Y + 4, blown_ticks)
    hud.draw_whistle(canvas, 1, 66, RECHARGE_TICKS * (260 - age) // 210 if age >= 50 else 0)


def _traffic_figure(canvas: Canvas, tick: int) -> None:
    weather.draw_ground(canvas, "clear", CROSSING_Y, tick)
    for lane, x in enumerate((LEFT_LANE_X, RIGHT_LANE_X)):
        turn, age = divmod(tick + 90 * (1 - lane), 180)
        kind, speed = PARADE[(2 * turn + lane) % len(PARADE)]
        signal, nose_y = -(kind == "changer"), (age - 70) * speed // 2
        if age > 20 and nose_y < 10:
            art.draw_warning(canvas, kind, signal, x, 16, tick)
        x += signal * clamp(nose_y - 30, 0, RIGHT_LANE_X - LEFT_LANE_X)
        draw_vehicle(canvas, art.vehicle(CAST, kind, 0, tick), x, nose_y, tick)
        if signal and x > LEFT_LANE_X:
            art.draw_indicator(canvas, signal, x - 29, nose_y - 10, tick)
    CAST.draw_joe(canvas, "stop", 192, KIDS_Y + 6, tick)


def _kids_figure(canvas: Canvas, tick: int) -> None:
    weather.draw_ground(canvas, "clear", CROSSING_Y, tick)
    age = tick % 200
    art.draw_dash(canvas, 62, KIDS_Y, tick)
    for look, (kind, x) in enumerate(LINE_UP):
        _draw_kid(canvas, kind, "walk", look, x, KIDS_Y, tick)
        canvas.text(kind.title(), x, 26 if look % 2 else KIDS_Y + 4, align="centre")
    ticks_left = 150 - age
    pose = "wait" if ticks_left > FRET_TICKS else "stamp" if ticks_left > 0 else "walk"
    _draw_kid(canvas, "impatient", pose, 0, QUEUE_X + min(ticks_left // 3, 0), KIDS_Y, tick)
    canvas.text("Impatient", QUEUE_X + 2, KIDS_Y + 4, align="centre")
    if pose == "stamp":
        art.draw_fret(canvas, QUEUE_X, KIDS_Y - 30, ticks_left, FRET_TICKS)


def _week_figure(canvas: Canvas, tick: int) -> None:
    streak, age = divmod(tick, 90)
    sky, streak = SKIES[streak % len(SKIES)], 3 + streak % (2 * STREAK_STEP)
    multiplier = 1 + streak // STREAK_STEP
    weather.draw_ground(canvas, sky, CROSSING_Y, tick)
    nose_y = 2 * age - 10
    weather.draw_beams(canvas, sky, CAST.car(0).width, RIGHT_LANE_X, nose_y)
    CAST.draw_car(canvas, streak, RIGHT_LANE_X, nose_y, tick)
    weather.draw_air(canvas, sky, CROSSING_Y, tick)
    CAST.draw_joe(canvas, "go", MIDDLE_X - 4, JOE_Y, tick)
    x = max(96 - age, 40)
    _draw_kid(canvas, "plain", "walk" if x > 40 else "cheer", streak, x, KIDS_Y, tick)
    if x == 40:
        canvas.text(f"+{KID_POINTS * multiplier}", 54, 34, YELLOW.base)
    hud.draw_clock(canvas, 1, 1, seconds(15) - tick % seconds(15), tick)
    hud.draw_multiplier(canvas, canvas.width - hud.WIDTH - 1, 1, multiplier, streak)


STREET_PAGES = (
    Page(
        "Line by line",
        f"Up to {ROWS} kids cross at once. Stop holds them on the lane line nearest Joe, "
        "where nothing can hit them. Go sends all who are lit up.",
        _lines_figure,
    ),
    Page(
        "The whistle",
        "It stops every kid on the spot, even in a lane, until the next Go. "
        f"It takes {RECHARGE_TICKS // TICKS_PER_SECOND} seconds to recharge.",
        _whistle_figure,
    ),
    Page(
        "Traffic",
        "Each vehicle has its own sign and horn. Scooters are quick, buses long and ambulances "
        "fastest. A driver who signals will change lane.",
        _traffic_figure,
    ),
    Page(
        "The kids",
        "Runners race, dawdlers lag, and a pair counts twice. An impatient kid counts down and "
        "bolts: calm it with Stop or the whistle.",
        _kids_figure,
    ),
)
PAGES = (
    *STREET_PAGES,
    Page(
        "The school week",
        f"Each {STREAK_STEP} safe in a row raise the multiplier, up to ×{TOP_MULTIPLIER}. "
        f"Beat the bell for {SECOND_POINTS} a second: after it, all grow impatient. "
        f"You have {HP} HP.",
        _week_figure,
    ),
)
