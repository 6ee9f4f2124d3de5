"""Arcade's instructions."""

from games.core.box import Box
from games.core.clock import seconds
from games.engine.game import Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import YELLOW
from games.leap.arcade import art, hud
from games.leap.arcade.night import Night
from games.leap.art import (
    FLIGHT_TICKS,
    TILE_PIXELS,
    draw_at_home,
    draw_frog,
    draw_turtles,
    in_flight,
    log,
)
from games.leap.guide import (
    DIVE_CYCLE_TICKS,
    FIGURE_WIDTH,
    LEFT,
    PADDLING_TICKS,
    RIGHT,
    UP,
    backdrop,
    draw_lane,
    wrapped_x,
)


def _clock_figure(canvas: Canvas, tick: int) -> None:
    backdrop("hwgr").draw(canvas, tick)
    lap = tick % 300
    for start in (8, 158):
        canvas.centre(log(76), wrapped_x(start, lap // 2), 26)
    draw_lane(canvas, "bus", 58, -4, lap, 40, 190)
    if lap < 130:
        draw_frog(canvas, 80, 42, UP, lap + FLIGHT_TICKS)
    elif lap < 200:
        draw_frog(canvas, 8 + lap // 2, 26, UP, lap - 130)
    elif lap < 210:
        draw_frog(canvas, 108, 10, UP, lap - 200)
    else:
        draw_at_home(canvas, 108, 10, tick, cheering=True)
    left = seconds(30) - 8 * min(lap, 200)
    hud.draw_time_bar(canvas, Box(18, 75, 176, 5), left, seconds(30), seconds(8))


def _turtle_figure(canvas: Canvas, tick: int) -> None:
    backdrop("gwwgr").draw(canvas, tick)
    for place, start in enumerate((40, 140, 240)):
        to_dive = PADDLING_TICKS - (tick + 90 * place) % DIVE_CYCLE_TICKS
        draw_turtles(canvas, wrapped_x(start, tick // 3), 26, 1, tick, to_dive, "diver")
        x = wrapped_x(start, -tick // 3)
        draw_turtles(canvas, x, 42, -1, tick, PADDLING_TICKS, "steady-turtle")
    draw_frog(canvas, wrapped_x(140, -tick // 3), 41, UP, tick + FLIGHT_TICKS)
    draw_lane(canvas, "bulldozer", 74, 1, tick, 70, 220)


def _prize_figure(canvas: Canvas, tick: int) -> None:
    backdrop("thwwg").draw(canvas, tick)
    lap = tick % 300
    for start in (28, 178):
        canvas.centre(log(76), wrapped_x(start, lap // 2), 42)
        canvas.centre(log(44), wrapped_x(start, -lap // 2), 58)
    if lap < 170:
        art.draw_fly(canvas, 108, 26, tick)
    if lap < 60:
        art.draw_stray(canvas, 28 + lap // 2, 40, tick)
        draw_frog(canvas, 28 - TILE_PIXELS + lap // 2, 42, RIGHT, lap + FLIGHT_TICKS)
    elif lap < 170:
        hop = (28 + lap // 2, 42, RIGHT, lap - 60) if lap < 160 else (108, 26, UP, lap - 160)
        draw_frog(canvas, *hop)
        art.draw_passenger(canvas, *hop)
    else:
        draw_at_home(canvas, 104, 26, tick, cheering=True)
        art.draw_stray(canvas, 117, 27, tick + 9, cheering=True)
        canvas.text("+200 +200", 108, 3, YELLOW.base, "centre")


def _teeth_figure(canvas: Canvas, tick: int) -> None:
    backdrop("thwwg").draw(canvas, tick)
    art.draw_lurker(canvas, 44, 26, tick, bites=tick % 240 >= 120)
    art.draw_lurker(canvas, 172, 26, tick, bites=tick % 240 < 120)
    for start in (90, 240):
        art.draw_crocodile(canvas, wrapped_x(start, tick // 4), 50, 1, tick)
    draw_frog(canvas, wrapped_x(90, tick // 4) - 8, 47, UP, tick + FLIGHT_TICKS)
    heading = 1 if tick % 900 < 450 else -1
    art.draw_snake(canvas, to_and_fro(tick, 20, FIGURE_WIDTH - 20, 900), 74, heading, tick)


def _night_figure(canvas: Canvas, tick: int) -> None:
    ground = backdrop("tgrrg")
    ground.draw(canvas, tick)
    hops, since = divmod(tick, 40)
    way = RIGHT if hops % 8 < 4 else LEFT
    x = 44 + TILE_PIXELS * (1, 2, 3, 4, 3, 2, 1, 0)[hops % 8]
    night = Night(ground.picture, [(28, 26), (180, 26)], river=Box(0, 0, 0, 0))
    night.frog = in_flight(x, 74, way, since)[:2]
    night.darken(canvas, tick)
    buses = [("bus", wrapped_x(start, -tick * 3 // 4), 42, -1, 0) for start in (40, 190)]
    night.draw_traffic(canvas, [*buses, ("racecar", wrapped_x(0, 2 * tick), 58, 1, 0)], tick)
    draw_frog(canvas, x, 74, way, since)


PAGES = (
    Page(
        "Against the clock",
        "Fill all five lily pads. Each frog has 30 seconds, and scores for the time it saves.",
        _clock_figure,
    ),
    Page(
        "Wheels and water",
        "Dodge the traffic, and ride logs and turtles. Turtles with a flag stay up. Those with a "
        "snorkel bubble, then dive.",
        _turtle_figure,
    ),
    Page(
        "Prizes",
        "Land on a fly for 200. Pick up a stray frog and carry it home for 200 more. You earn an "
        "extra life at 20,000.",
        _prize_figure,
    ),
    Page(
        "Teeth",
        "Ride a crocodile's back, never its head. One on a lily pad peeks for two seconds, then "
        "bites. Keep clear of snakes.",
        _teeth_figure,
    ),
    Page(
        "Night",
        "After dark you have the street lamps and your own glow. Headlights show which way the "
        "traffic is going.",
        _night_figure,
    ),
)
