"""The end of term: the whole school turns out to thank Joe, under bunting and fireworks."""

from functools import cache
from math import cos, sin, tau

from games.core.box import Box
from games.crossing.arcade import art
from games.crossing.arcade.blueprint import DESIGNED_LEVELS
from games.crossing.arcade.pieces import PupilKind
from games.crossing.cast import draw_with_shadow, hop_height, sprite
from games.crossing.guide import CAST
from games.engine.game import POSTER_SIZE, Ending
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import GREEN, INK, PINK, RED, SILVER, TEAL, WHITE, YELLOW, Ramp
from games.engine.gfx.sprite import Sprite

WIDTH, HEIGHT = POSTER_SIZE
PAVEMENT_Y, ROAD_Y = 88, 100
PARTY_COLOURS = (RED, YELLOW, TEAL, PINK, GREEN)
SKYLINE = (("tree", 0, 6), ("tree", 1, 72), ("tree", 0, 146), ("pine", 0, 212),
           ("school", 0, 38), ("shop", 1, 180), ("hedge", 0, 98), ("hedge", 1, 118))  # fmt: skip
CROWD: tuple[tuple[PupilKind, int, int], ...] = (
    ("plain", 16, 112), ("runner", 38, 110), ("plain", 58, 113), ("plain", 158, 113),
    ("dawdler", 180, 110), ("plain", 202, 112), ("pair", 28, 129), ("plain", 62, 130),
    ("impatient", 154, 130), ("pair", 190, 129),
)  # fmt: skip
"""Each onlooker's kind, and the place of its feet."""
FIREWORKS = ((82, 40), (186, 26), (14, 30), (140, 44))
FIREWORK_TICKS, RISE_TICKS, BURST_FRAMES = 132, 30, 10
TOSS_TICKS, TOSS_HEIGHT = 70, 48
BLANKET = Box(WIDTH // 2 - 24, 112, 48, 9)


@cache
def _backdrop() -> Sprite:
    picture = Bitmap(WIDTH, HEIGHT, "2")
    picture.gradient("11vvVmO", Box(0, 0, WIDTH, PAVEMENT_Y))
    picture.speckle("456", Box(0, 0, WIDTH, 44), 40, seed=2)
    picture.fill("3", Box(0, PAVEMENT_Y, WIDTH, ROAD_Y - PAVEMENT_Y))
    for x in range(0, WIDTH, 12):
        picture.fill("4", Box(x, PAVEMENT_Y, 11, 4))
        picture.fill("4", Box(x + 5, PAVEMENT_Y + 5, 11, 4))
    picture.fill(SILVER, Box(0, ROAD_Y - 2, WIDTH, 2))
    picture.speckle("13", Box(0, ROAD_Y, WIDTH, HEIGHT - ROAD_Y), 120)
    for y in range(ROAD_Y + 3, HEIGHT):
        for stripe in range(-7, 8):
            x = WIDTH // 2 + stripe * (y - 30) // 4
            picture.fill("4", Box(x - 4, y, 9 + (y - ROAD_Y) // 10, 1))
    for name, frame, x in SKYLINE:
        picture.stand(sprite(name, frame), x, PAVEMENT_Y + 4)
    return picture.sprite()


@cache
def _bunting(gust: int) -> Sprite:
    picture = Bitmap(WIDTH, 30)
    for x in range(WIDTH):
        y = 9 - (x % 108 - 54) ** 2 // 360
        picture.dot(SILVER, x, y)
        if x % 9 == 4:
            ramp = PARTY_COLOURS[x // 9 % len(PARTY_COLOURS)]
            for row in range(7):
                lean, half = row // 4 * ((x // 9 + gust) % 2), 3 - row // 2
                colour = ramp.base if row < 4 else ramp.dark
                picture.fill(colour, Box(x - half + lean, y + 1 + row, 2 * half + 1, 1))
    board = Box.around(WIDTH // 2, 10, 96, 15)
    picture.rounded(INK, board.grown(1))
    picture.rounded(YELLOW.base, board)
    picture.rounded(RED.dark, board.grown(-1))
    picture.text("Thank you, Joe!", WIDTH // 2, board.y + 3, WHITE, "centre", outline=None)
    return picture.sprite()


@cache
def _burst(ramp: Ramp, frame: int) -> Sprite:
    picture = Bitmap(52, 56)
    radius = 23 * (1 - (1 - (frame + 1) / BURST_FRAMES) ** 2)
    for ray in range(14):
        across, down = cos(ray * tau / 14), sin(ray * tau / 14)
        for share, colour in ((0.5, ramp.dark), (0.75, ramp.base), (1, ramp.light)):
            x, y = round(across * radius * share), round(down * radius * share)
            picture.fill(colour, Box(25 + x, 25 + y + frame * frame // 20, 2, 2))
    return picture.sprite()


@cache
def _blanket(sag: int) -> Sprite:
    picture = Bitmap(BLANKET.width, BLANKET.height + 4)
    for x in range(BLANKET.width):
        drop = sag - sag * (2 * x - BLANKET.width) ** 2 // BLANKET.width**2
        for row in range(2):
            picture.fill((RED.base, WHITE)[(x // 4 + row) % 2], Box(x, drop + 3 * row, 1, 3))
    return picture.sprite().outlined()


def _draw_fireworks(canvas: Canvas, tick: int) -> None:
    for place, (x, y) in enumerate(FIREWORKS):
        turn, age = divmod(tick + place * FIREWORK_TICKS // len(FIREWORKS), FIREWORK_TICKS)
        frame = (age - RISE_TICKS) // 6
        if frame < 0:
            canvas.fill(YELLOW.base, Box(x, y + RISE_TICKS - age, 1, 4))
        elif frame < BURST_FRAMES:
            with canvas.faded(min((BURST_FRAMES - frame) / 4, 1)):
                canvas.centre(_burst(PARTY_COLOURS[(turn + place) % 5], frame), x, y)


def _draw_toss(canvas: Canvas, tick: int) -> None:
    """Kids toss Joe in a blanket, and on every third toss he turns a somersault."""
    turn, age = divmod(tick + 20, TOSS_TICKS)
    lift = 4 * TOSS_HEIGHT * age * (TOSS_TICKS - age) // TOSS_TICKS**2
    for look, x in enumerate((BLANKET.x + 6, BLANKET.right - 6), start=11):
        CAST.draw_kid(canvas, "cheer", look, x, BLANKET.y + 6, tick)
    canvas.draw(_blanket(max(6 - lift // 2, 0)), BLANKET.x - 1, BLANKET.y)
    is_tumbling = turn % 3 == 2 and lift > 16
    joe = CAST.joe("tumble").turned(age // 7 % 4) if is_tumbling else CAST.joe("cheer", tick)
    canvas.centre(joe, WIDTH // 2, BLANKET.y - 7 - lift)
    for look, x in enumerate((BLANKET.x - 4, BLANKET.right + 4), start=13):
        draw_with_shadow(canvas, CAST.kid("cheer", look, tick), x, BLANKET.y + 16)


def _figure(canvas: Canvas, tick: int) -> None:
    canvas.draw(_backdrop(), 0, 0)
    _draw_fireworks(canvas, tick)
    canvas.draw(_bunting(tick // 24 % 2), 0, 0)
    for look, (kind, x, y) in enumerate(CROWD):
        figure = art.pupil(CAST, kind, "cheer", look, tick)
        draw_with_shadow(canvas, figure, x, y, hop_height("cheer", look, tick))
    _draw_toss(canvas, tick)
    for piece in range(24):
        x = piece * 53 % WIDTH + to_and_fro(tick + 17 * piece, -4, 4, 80)
        y = (piece * 37 + tick * (2 + piece % 3) // 8) % HEIGHT
        canvas.fill(PARTY_COLOURS[piece % 5].base, Box(x, y, 2, 1 + (tick // 12 + piece) % 2))


ENDING = Ending(
    DESIGNED_LEVELS,
    "School's out!",
    "Two weeks of rain, fog and wild drivers, and the whole school has come to thank you. "
    "Next term is busier still.",
    _figure,
    "ending",
)
