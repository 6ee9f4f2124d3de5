"""The ending: the last wall's blocks fly up and build a cup, under fireworks over the city."""

from functools import cache
from math import cos, sin, tau

from games.breakout.arcade import art
from games.breakout.arcade.capsules import POWERS
from games.breakout.arcade.rules import DESIGNED_LEVELS
from games.breakout.art import BLOCK_RAMPS, block, frames, night, sprite
from games.core.box import Box
from games.engine.game import POSTER_SIZE, Ending
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.motion import to_and_fro
from games.engine.gfx.palette import BLUE, ORANGE, RED, SNOW, YELLOW, Ramp
from games.engine.gfx.sprite import Sprite

CUP = """
    ..SSSSSSSSS..
    YYYSYYYYYOOOO
    Y.YSYRYRYOO.O
    Y.YSYRRRYOO.O
    .YYSYYRYYOOO.
    ...YSYYYOO...
    ....YYYOO....
    .....YYO.....
    ......Y......
    .....YYO.....
    ....YYYOO....
    ...BBBBBBB...
    ..BBBBBBBBB..
"""
CUP_RAMPS = {"S": SNOW, "Y": YELLOW, "O": ORANGE, "R": RED, "B": BLUE}
BRICK_WIDTH, BRICK_HEIGHT = 8, 7
CUP_LEFT, CUP_TOP = 56, 25
MIDDLE, PADDLE_Y = POSTER_SIZE[0] // 2, 123
FLIGHT_TICKS = 30
ROCKETS = ((26, 30), (186, 24), (38, 62), (176, 58), (62, 16), (158, 14))
"""Where each firework bursts."""
CLIMB_TICKS, BLOOM_TICKS, ROCKET_GAP_TICKS = 24, 64, 26
BLOOM_FRAMES, BLOOM_RADIUS, RAYS = 16, 24, 14
HOP_TICKS = 70


@cache
def _bricks() -> list[tuple[Sprite, int, int]]:
    """The cup's bricks and their places, in the order in which they are laid."""
    return [
        (
            block(BRICK_WIDTH, BRICK_HEIGHT, CUP_RAMPS[mark]),
            CUP_LEFT + column * BRICK_WIDTH,
            CUP_TOP + row * BRICK_HEIGHT,
        )
        for row, marks in reversed(list(enumerate(CUP.split())))
        for column, mark in enumerate(marks)
        if mark in CUP_RAMPS
    ]


@cache
def _bloom(ramp: Ramp, frame: int) -> Sprite:
    """Paint a firework whose sparks slow down, sink and dim."""
    picture = Bitmap(2 * BLOOM_RADIUS + 4, 2 * BLOOM_RADIUS + 16)
    for lag in (3, 2, 1, 0):
        age = max(frame + 1 - lag, 0) / BLOOM_FRAMES
        colour = ramp[max(3 - lag // 2 - frame * 3 // BLOOM_FRAMES, 0)]
        for ray in range(2 * RAYS):
            reach = BLOOM_RADIUS * (1 - (1 - age) ** 3) * (1, 0.55)[ray % 2]
            angle, size = ray * tau / (2 * RAYS), 1 if lag or ray % 2 else 2
            x, y = reach * cos(angle), reach * sin(angle) + 6 * age * age
            spark = Box(picture.width // 2 + round(x), picture.height // 2 + round(y), size, size)
            picture.fill(colour, spark)
    return picture.sprite()


def _draw_fireworks(canvas: Canvas, tick: int) -> None:
    for index, (x, y) in enumerate(ROCKETS):
        volley, age = divmod(tick + index * ROCKET_GAP_TICKS, len(ROCKETS) * ROCKET_GAP_TICKS)
        ramp = BLOCK_RAMPS[(index + volley) % len(BLOCK_RAMPS)]
        if age < CLIMB_TICKS:
            height = y + (canvas.height - y) * (CLIMB_TICKS - age) // CLIMB_TICKS
            canvas.fill(ramp.dark, Box(x, height, 1, 8))
            canvas.fill(ramp.light, Box(x, height, 1, 3))
        elif age < CLIMB_TICKS + BLOOM_TICKS:
            canvas.centre(_bloom(ramp, (age - CLIMB_TICKS) * BLOOM_FRAMES // BLOOM_TICKS), x, y)


def _draw_ball(canvas: Canvas, tick: int) -> None:
    """The ball bounces in the cup's mouth."""

    def height(when: int) -> int:
        along = when % HOP_TICKS
        return CUP_TOP + 4 - 96 * along * (HOP_TICKS - along) // HOP_TICKS**2

    for age, ghost in enumerate(frames("trail"), start=1):
        canvas.centre(ghost, MIDDLE, height(tick - 3 * age))
    canvas.centre(sprite("ball"), MIDDLE, height(tick))


def _draw_scene(canvas: Canvas, tick: int) -> None:
    canvas.draw(night(*POSTER_SIZE), 0, 0)
    _draw_fireworks(canvas, tick)
    bricks = _bricks()
    if tick > len(bricks) + FLIGHT_TICKS:
        _draw_ball(canvas, tick - len(bricks) - FLIGHT_TICKS)
    for index, (brick, x, y) in enumerate(bricks[: tick + 1]):
        away = max(1 - (tick - index) / FLIGHT_TICKS, 0) ** 2
        is_glinting = not away and 0 <= tick * 3 % 540 - x - y // 2 < 12
        x += round(away * (x - MIDDLE + (-150, 150)[index % 2]))
        canvas.draw(
            brick.recoloured("oyYO", "Y66s") if is_glinting else brick, x, y - int(away * 60)
        )
    canvas.centre(art.paddle(92, None, tick // 20 % 2), MIDDLE, PADDLE_Y - 3)
    for index, power in enumerate(POWERS):
        x = (10, 30, 50, 166, 186, 206)[index]
        canvas.centre(art.capsule(power), x, PADDLE_Y - to_and_fro(tick + 8 * index, 0, 7, 48))


ENDING = Ending(
    DESIGNED_LEVELS,
    "Champion!",
    f"All {DESIGNED_LEVELS} walls are down, and the city has built you a cup from the rubble. "
    "Play on for a faster ball and a narrower paddle.",
    _draw_scene,
    "ending",
)
