"""The scene after the last wave: dawn over the colony, a wrecked mothership, and a surrender."""

from functools import cache

from games.core.box import Box
from games.engine.game import Ending
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREEN, PINK, TEAL, YELLOW, Ramp
from games.engine.gfx.sprite import Sprite
from games.invaders import arcade_art
from games.invaders import art as base_art
from games.invaders.arcade import art
from games.invaders.arcade.aliens import KINDS
from games.invaders.arcade.curves import PEAK, TURN, swing
from games.invaders.arcade.rules import DESIGNED_LEVELS
from games.invaders.guide import GROUND_DEPTH, draw_cannon

CANNON_X = 30
ROCKET_TICKS, BLOOM_TICKS = 28, 56
FIREWORKS = ((44, 30, PINK), (112, 22, YELLOW), (78, 46, TEAL), (176, 26, GREEN))
PARADE_GAP = 26


@cache
def _dawn(width: int, height: int) -> Sprite:
    picture, horizon = Bitmap(width, height), height - GROUND_DEPTH
    picture.gradient("1nvVmPOs", Box(0, 0, width, horizon))
    picture.speckle("45k", Box(0, 0, width, 40), 30)
    picture.centre(art.ball(44, 44, Ramp(*"sY66")), 76, horizon - 26)
    base_art.draw_ridge(picture, horizon, 28, "V", "v")
    hull = arcade_art.sprite("hull").darkened()
    for x in range(0, hull.width, 4):  # She lies nose down, so each strip is a pixel lower.
        picture.draw(hull.cropped(Box(x, 0, 4, hull.height)), 106 + x, horizon - 62 + x // 4)
    base_art.draw_ridge(picture, horizon, 18, "2", "1")
    for name, x in (("dome", 12), ("tower", 56), ("dish", 98)):
        picture.stand(base_art.sprite(name), x, horizon)
    base_art.draw_ground(picture, Box(0, horizon, width, GROUND_DEPTH))
    return picture.sprite()


@cache
def _bloom(step: int, ramp: Ramp) -> Sprite:
    """A firework, `step` eighths of the way through its life."""
    picture, radius = Bitmap(56, 60), 24 - (8 - step) ** 2 // 3
    for angle in range(0, TURN, TURN // 16):
        for lag, colour in enumerate(reversed(ramp[: 4 if step < 6 else 2])):
            reach = max(radius - 3 * lag, 0)
            x = 27 + reach * swing(angle) // PEAK
            y = 27 + reach * swing(angle + TURN // 4) // PEAK + step * step // 12
            picture.fill(colour, Box(x, y, 1 + (lag == 0), 1 + (lag == 0)))
    return picture.sprite()


def _draw_scene(canvas: Canvas, tick: int) -> None:
    foot, period = canvas.height - GROUND_DEPTH + 1, ROCKET_TICKS + BLOOM_TICKS
    canvas.draw(_dawn(canvas.width, canvas.height), 0, 0)
    for index, (x, y) in enumerate(((132, 92), (158, 88), (196, 104))):
        rise = (tick // 3 + 9 * index) % 28
        canvas.centre(arcade_art.sprite("smoke", rise // 7), x + rise // 4, y - 12 - rise)
        canvas.stand(base_art.sprite("fire", tick // 7 + index), x, y)
    gap = period // len(FIREWORKS)
    for index, (x, y, ramp) in enumerate(FIREWORKS):
        age = (tick + gap * index) % period
        if age < ROCKET_TICKS:
            rocket_x = CANNON_X + (x - CANNON_X) * age**2 // ROCKET_TICKS**2
            rocket_y = foot - 18 + (y - foot + 18) * age // ROCKET_TICKS
            canvas.centre(arcade_art.sprite("ricochet"), rocket_x, rocket_y)
        else:
            canvas.centre(_bloom((age - ROCKET_TICKS) * 8 // BLOOM_TICKS, ramp), x, y)
    draw_cannon(canvas, CANNON_X, tick % gap)
    for index, kind in enumerate(KINDS):
        x = max(66 + 17 * index, 130 + PARADE_GAP * index - tick // 2)
        y = foot + 2 - (tick // 12 + index) % 2
        pose = art.poses(kind)[(tick // 12 + index) % 2]
        if index % 2 == 0:
            canvas.stand(art.sprite("flag", tick // 10 + index // 2), x + 6, y - pose.height + 3)
        canvas.stand(pose, x, y)


ENDING = Ending(
    DESIGNED_LEVELS,
    "Peace!",
    "The mothership is down, and dawn breaks over the colony. But a faster fleet is on its way.",
    _draw_scene,
    "ending",
)
