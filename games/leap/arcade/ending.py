"""The homecoming: the frogs hold a party on the pond, by the light of the moon and of lanterns."""

from functools import cache

from games.core.box import Box
from games.engine.game import POSTER_SIZE, Ending
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import ORANGE, PINK, RED, TEAL, YELLOW
from games.engine.gfx.sprite import Sprite
from games.leap import art
from games.leap.arcade.art import draw_crocodile, draw_stray
from games.leap.arcade.blueprint import DESIGNED_LEVELS
from games.leap.art import TALL_DEPTH, sprite
from games.leap.guide import PADDLING_TICKS, wrapped_x

WIDTH, HEIGHT = POSTER_SIZE
SHORE_Y = 70
MOON = Box.around(WIDTH // 2, 38, 52, 52)
CRATERS = ((12, 12, 9), (30, 8, 5), (33, 24, 11), (14, 32, 6))
PADS = ((24, 92), (62, 86), (WIDTH // 2, 84), (154, 86), (192, 92))
LANTERN_COLOURS = (RED, YELLOW, TEAL, PINK, ORANGE)
LEAP_TICKS, REST_TICKS, LEAP_HEIGHT = 80, 30, 50
CROWN = ("Y.Y.Y", "YYYYY", "yRyTy")
NOTE = ("..66.", "..6.6", "..6..", "666..", "66...")


@cache
def _drawn(rows: tuple[str, ...]) -> Sprite:
    return Sprite.of_rows(row.encode() for row in rows).outlined()


@cache
def _backdrop() -> Sprite:
    picture = Bitmap(WIDTH, HEIGHT)
    picture.gradient("01nvV", Box(0, 0, WIDTH, SHORE_Y))
    picture.speckle("456k", Box(0, 0, WIDTH, 46), 50, seed=5)
    picture.ellipse("3", MOON.grown(2))
    picture.ellipse("s", MOON)
    picture.ellipse("6", Box(MOON.x, MOON.y, MOON.width - 3, MOON.height - 2))
    for x, y, size in CRATERS:
        picture.ellipse("s", Box(MOON.x + x, MOON.y + y, size, size))
    picture.gradient("bnnn1", Box(0, SHORE_Y, WIDTH, HEIGHT - SHORE_Y))
    for x in range(0, WIDTH + 12, 12):
        picture.ellipse("f", Box.around(x, SHORE_Y - 4, 18, 8 + x * 7 % 5))
    for turn, x in enumerate((18, 50, 166, 198, 4, 34, 66, 150, 182, 212)):
        tree = sprite("tree", turn % 3 == 1, TALL_DEPTH)
        is_far = turn < 4
        picture.stand(tree.darkened() if is_far else tree, x, SHORE_Y + 2 - 9 * is_far)
    for x, y in PADS:
        picture.ellipse("f", Box.around(x, y + 9, 32, 11))
        picture.ellipse("G", Box.around(x, y + 8, 30, 9))
        picture.ellipse("g", Box.around(x + 1, y + 9, 26, 6))
        picture.centre(sprite("lotus"), x + 14, y + 6)
    for x in (5, 14, 203, 211):
        picture.stand(sprite("reeds", 0, TALL_DEPTH), x, HEIGHT + 1)
    return picture.sprite()


@cache
def _lanterns(beat: int) -> Sprite:
    picture = Bitmap(WIDTH, 30)
    for x in range(WIDTH):
        picture.dot("4", x, 12 - (x % 108 - 54) ** 2 // 250)
    for turn, x in enumerate(range(9, WIDTH, 18)):
        ramp = LANTERN_COLOURS[turn % len(LANTERN_COLOURS)]
        paper = Box(x - 4 + (turn + beat) % 2, 14 - (x % 108 - 54) ** 2 // 250, 8, 9)
        picture.ellipse(ramp.dark, paper)
        picture.ellipse(ramp.base, paper.grown(-1))
        picture.fill(ramp.light, paper.grown(-3))
        for y in (paper.y - 1, paper.bottom):
            picture.fill("y", Box(paper.x + 2, y, 4, 1))
    return picture.sprite()


def _draw_hero(canvas: Canvas, tick: int) -> None:
    """The crowned frog leaps over the moon from pad to pad, with its shadows trailing."""
    (left_x, pad_y), (right_x, _) = PADS[1], PADS[3]
    for delay, shade in ((10, "v"), (5, "V"), (0, "")):
        turn, age = divmod(tick + 30 - delay, LEAP_TICKS + REST_TICKS)
        heading, flown = -1 if turn % 2 else 1, min(age, LEAP_TICKS)
        x = (right_x if turn % 2 else left_x) + heading * (right_x - left_x) * flown // LEAP_TICKS
        y = pad_y - 4 * LEAP_HEIGHT * flown * (LEAP_TICKS - flown) // LEAP_TICKS**2
        is_flying = age < LEAP_TICKS
        frog = art.facing(sprite("hop-right" if is_flying else "sit-down", 0, TALL_DEPTH), heading)
        if not shade:
            canvas.centre(frog, x, y)
            canvas.stand(_drawn(CROWN), x + 3 * heading * is_flying, y - frog.height // 2 + 4)
        elif is_flying:
            canvas.centre(frog.silhouette(shade), x, y)


def _figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(_backdrop(), 0, 0)
    for row in range(12):
        x = WIDTH // 2 + to_and_fro(tick + 23 * row, -4, 4, 90)
        glint = Box.around(x, SHORE_Y + 3 + 5 * row, 34 - 2 * row - row % 2 * 8, 1)
        if row not in (3, 4):  # The middle pad lies here.
            canvas.fill("kB"[row > 6], glint)
    canvas.draw(_lanterns(tick // 30 % 2), 0, 0)
    for turn, (x, y) in enumerate(PADS[::2]):
        art.draw_at_home(canvas, x, y, tick + 7 * turn, cheering=True, depth=TALL_DEPTH)
        age = (tick + 30 * turn) % 90
        with canvas.faded(min((90 - age) / 30, 1)):
            canvas.centre(_drawn(NOTE), x + 10 + to_and_fro(age, 0, 5, 40), y - 12 - age // 4)
    _draw_hero(canvas, tick)
    x = wrapped_x(60, tick // 3)
    draw_crocodile(canvas, x, 119, 1, tick, TALL_DEPTH)
    for seat in range(3):
        draw_stray(canvas, x - 20 + 13 * seat, 107, tick + 7 * seat, True, TALL_DEPTH)
    x = wrapped_x(190, tick // 3)
    art.draw_turtles(canvas, x, 118, 1, tick, PADDLING_TICKS, "steady-turtle", TALL_DEPTH)
    for fly in range(10):
        x = to_and_fro(tick + 977 * fly, 0, WIDTH, 1500 + 310 * fly)
        y = to_and_fro(tick + 131 * fly, 30, 100, 700)
        canvas.draw(sprite("firefly", tick // 24 + fly), x, y)


ENDING = Ending(
    DESIGNED_LEVELS,
    "All home!",
    "Every frog is safe, and tonight even the crocodile gives rides. "
    "Tomorrow the river runs faster.",
    _figure,
    "ending",
)
