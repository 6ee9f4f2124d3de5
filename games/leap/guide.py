"""Shadow Leap's title picture and instructions."""

from functools import cache

from games.core.box import Box
from games.engine.game import FIGURE_SIZE, POSTER_SIZE, Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import YELLOW
from games.leap import art
from games.leap.art import TILE_PIXELS
from games.leap.ground import Ground, Place, Scenery, scenery

UP, RIGHT, DOWN, LEFT = (0, -1), (1, 0), (0, 1), (-1, 0)
FIGURE_WIDTH = FIGURE_SIZE[0]
SKY_HEIGHT = 52
HOLE_XS = (44, 108, 172)
PADDLING_TICKS, DIVE_CYCLE_TICKS = 200, 270
"""The turtles in the pictures dive more often than those in the game."""


@cache
def backdrop(rows: str, top: int = 10, height: int = FIGURE_SIZE[1]) -> Scenery:
    """The ground for a picture. `top` is the y of its first row.

    `rows` has a letter for each row: t for trees, h holes, w water, g grass and r road.
    """

    def ys(letter: str) -> tuple[int, ...]:
        return tuple(top + row * TILE_PIXELS for row, mark in enumerate(rows) if mark == letter)

    def tiles(letter: str) -> tuple[Place, ...]:
        xs = range(4, FIGURE_WIDTH + TILE_PIXELS, TILE_PIXELS)
        return tuple((x, y) for y in ys(letter) for x in xs)

    holes = tuple(Box.around(x, y, 2 * TILE_PIXELS, TILE_PIXELS) for y in ys("h") for x in HOLE_XS)
    hedge = (tile for tile in tiles("h") if not any(hole.contains(*tile) for hole in holes))
    trees = (*tiles("t"), *hedge)
    return scenery(Ground(FIGURE_WIDTH, height, tiles("w"), tiles("g"), trees, holes, ys("r")))


def wrapped_x(start: int, travelled: int, lap: int = 300) -> int:
    """The x of something that goes off one side and comes back on the other."""
    return (start + travelled + 42) % lap - 42


def draw_lane(canvas: Canvas, name: str, y: int, speed: int, tick: int, *starts: int) -> None:
    """Draw a vehicle for each of `starts`. `speed` is in quarters of a pixel a tick."""
    for start in starts:
        x = wrapped_x(start, tick * speed // 4)
        art.draw_vehicle(canvas, name, x, y, 1 if speed > 0 else -1, tick)


def _draw_great_leap(canvas: Canvas, tick: int) -> None:
    """A frog bounds over the sun, and leaves its shadow on the sky."""
    frog = art.sprite("hop-right")
    for delay, figure in ((24, frog.silhouette()), (12, frog.silhouette("v")), (0, frog)):
        along = (tick + 130 - delay) % 280 - 140
        canvas.centre(figure, FIGURE_WIDTH // 2 + along, 18 + along * along // 520)


def poster(canvas: Canvas, tick: int) -> None:
    backdrop("wwgrr", SKY_HEIGHT + 8, POSTER_SIZE[1]).draw(canvas, tick)
    canvas.draw(art.sunset(FIGURE_WIDTH, SKY_HEIGHT), 0, 0)
    for row, (colour, span) in enumerate(zip("YOOmmV", (34, 24, 28, 16, 20, 10), strict=True)):
        sway = (0, 1, 2, 1)[(tick // 12 + row) % 4] * 2 - 2
        canvas.fill(colour, Box.around(FIGURE_WIDTH // 2 + sway, SKY_HEIGHT + 1 + 2 * row, span, 1))
    _draw_great_leap(canvas, tick)
    for start in (30, 180):
        canvas.centre(art.log(76), wrapped_x(start, tick // 3), 61)
    canvas.centre(art.sprite("extra-life", tick // 12), wrapped_x(180, tick // 3), 58)
    for start in (50, 150, 250):
        art.draw_turtles(canvas, wrapped_x(start, -tick // 3), 76, -1, tick, PADDLING_TICKS)
    draw_lane(canvas, "bus", 108, -3, tick, 40, 190)
    draw_lane(canvas, "bike", 108, -3, tick, 120, 260)
    draw_lane(canvas, "racecar", 124, 8, tick, 70)
    hops, since = divmod(tick + 20, 40)
    way = (RIGHT, RIGHT, RIGHT, LEFT, LEFT, LEFT)[hops % 6]
    art.draw_frog(canvas, 92 + TILE_PIXELS * (1, 2, 3, 2, 1, 0)[hops % 6], 91, way, since)


def _hop_figure(canvas: Canvas, tick: int) -> None:
    backdrop("tgggt").draw(canvas, tick)
    hops, since = divmod(tick, 36)
    way, key = ((UP, "↑"), (RIGHT, "→"), (DOWN, "↓"), (LEFT, "←"))[hops % 4]
    x, y = ((100, 34), (116, 34), (116, 50), (100, 50))[hops % 4]
    art.draw_frog(canvas, x, y, way, since)
    canvas.text(key, x + 18 * way[0], y - 4 + 17 * way[1], YELLOW.base, "centre")


def _road_figure(canvas: Canvas, tick: int) -> None:
    backdrop("grrrr").draw(canvas, tick)
    draw_lane(canvas, "bus", 26, -3, tick, 40, 140, 240)
    draw_lane(canvas, "racecar", 42, 9, tick, 70)
    draw_lane(canvas, "bike", 58, -4, tick, 20, 170)
    draw_lane(canvas, "bulldozer", 74, 1, tick, 70, 220)
    art.draw_frog(canvas, wrapped_x(86, tick // 4), 74, UP, tick + art.FLIGHT_TICKS)


def _river_figure(canvas: Canvas, tick: int) -> None:
    backdrop("gwwwg").draw(canvas, tick)
    to_dive = PADDLING_TICKS - tick % DIVE_CYCLE_TICKS
    for start in (50, 150, 250):
        canvas.centre(art.log(44), wrapped_x(start + 30, tick // 2), 58)
        art.draw_turtles(canvas, wrapped_x(start, -tick // 3), 42, -1, tick, to_dive)
    for start in (70, 220):
        canvas.centre(art.log(76), wrapped_x(start, tick // 4), 26)
    art.draw_frog(canvas, wrapped_x(70, tick // 4), 25, DOWN, tick + art.FLIGHT_TICKS)


def _home_figure(canvas: Canvas, tick: int) -> None:
    backdrop("thwwg").draw(canvas, tick)
    lap = tick % 300
    for start in (48, 198):
        canvas.centre(art.log(76), wrapped_x(start, lap // 2), 42)
        canvas.centre(art.log(76), wrapped_x(start - 50, -lap // 2), 58)
    canvas.centre(art.sprite("extra-life", tick // 12), wrapped_x(148, -lap // 2), 56)
    art.draw_at_home(canvas, 172, 26, tick)
    if lap < 120:
        art.draw_frog(canvas, 48 + lap // 2, 42, UP, lap + art.FLIGHT_TICKS)
    elif lap < 140:
        art.draw_frog(canvas, 108, 26, UP, lap - 120)
    else:
        art.draw_at_home(canvas, 108, 26, tick, cheering=True)


PAGES = (
    Page(
        "The frog",
        "Cross the road and the river. You have three lives to spare.",
        _hop_figure,
    ),
    Page(
        "The road",
        "Buses, racecars and bikes squash you, and bikes turn back. A bulldozer only pushes: "
        "hop clear before the edge.",
        _road_figure,
    ),
    Page(
        "The river",
        "This frog cannot swim. Ride the logs and turtles, but not off the screen. When turtles "
        "bubble, they are about to dive.",
        _river_figure,
    ),
    Page(
        "Home",
        "Fill every lily pad, for 100 each. A taken one costs a life, and a heart gives one. "
        "A win pays 500 a spare life, up to three.",
        _home_figure,
    ),
)
