"""Pictures of the touch controls."""

from collections.abc import Sequence
from functools import lru_cache

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import INK, SHADOW, STEEL, WHITE, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

WIDEST_CAP = 76
CAP_MARGIN = 20
"""How much of a cap's width is collar and rim."""
STICK_SIDE = 52
SPOT_PITCH = 12
"""The trackball looks the same again after it has rolled this far."""


def _cap_side(box: Box) -> int:
    return max(min(box.width - 2, box.height - 3, WIDEST_CAP), 16)


def fitted(labels: Sequence[Sprite], boxes: Sequence[Box]) -> Sequence[Sprite]:
    """The labels of keys that stand together: all at twice their size, if they all have room."""
    pairs = zip(labels, boxes, strict=True)
    has_room = all(2 * label.width + CAP_MARGIN <= _cap_side(box) for label, box in pairs)
    return [_doubled(label) for label in labels] if has_room else labels


def draw_key(surface: Surface, box: Box, label: Sprite, ramp: Ramp, is_down: bool) -> None:
    """The whole box takes the press, and not only the cap in its middle."""
    x, y = box.centre
    height = _cap_side(box)
    width = max(height, min(label.width + 18, box.width))
    surface.centre(_cap(width, height, ramp, is_down), x, y - 1)
    surface.centre(label, x, y - 3 + 3 * is_down)


@lru_cache(maxsize=8)
def _doubled(label: Sprite) -> Sprite:
    rows = (bytes(pixel for pixel in row for _ in range(2)) for row in label.rows())
    return Sprite.of_rows(row for row in rows for _ in range(2))


@lru_cache(maxsize=12)
def _cap(width: int, height: int, ramp: Ramp, is_down: bool) -> Sprite:
    """An arcade button in a steel collar."""
    cap = Bitmap(width, height + 4)
    collar = Box(0, 4, width, height)
    for colour, box in ((INK, collar), (STEEL.deep, collar.grown(-1)), (INK, collar.grown(-3))):
        cap.ellipse(colour, box)
    top = collar.grown(-4).moved(0, -1 if is_down else -5)
    cap.ellipse(INK, top.grown(1))
    for y in range(collar.y + 4, top.y, -1):
        cap.ellipse(ramp.deep, top._replace(y=y))
    cap.ellipse(ramp.light, top)
    cap.ellipse(ramp.dark, Box(top.x + 1, top.y + 2, top.width - 1, top.height - 2))
    cap.ellipse(ramp.dark if is_down else ramp.base, top.grown(-2))
    return cap.sprite()


def _draw_collar(picture: Bitmap, box: Box) -> None:
    for inset, colour in ((0, INK), (1, STEEL.dark), (2, STEEL.deep), (5, INK)):
        picture.ellipse(colour, box.grown(-inset))


def _draw_ball(picture: Bitmap, ball: Box, ramp: Ramp) -> None:
    x, y, side, _ = ball
    picture.ellipse(INK, ball.grown(1))
    picture.ellipse(ramp.deep, ball)
    picture.ellipse(ramp.dark, Box(x, y, side - 2, side - 2))
    picture.ellipse(ramp.base, Box(x + 2, y + 1, side * 3 // 4, side * 3 // 4))
    picture.ellipse(ramp.light, Box(x + side // 5, y + side // 7, side // 3, side // 4))
    picture.ellipse(WHITE, Box(x + side // 4, y + side // 5, side // 7, side // 9))


@lru_cache(maxsize=SPOT_PITCH)
def trackball(roll: int, ramp: Ramp) -> Sprite:
    picture = Bitmap(STICK_SIDE, STICK_SIDE)
    ball = picture.box.grown(-7)
    _draw_collar(picture, picture.box)
    _draw_ball(picture, ball, ramp)
    for row, (y, inset) in enumerate(((15, 3), (22, 2), (29, 6))):
        for x in range((roll + row * SPOT_PITCH // 2) % SPOT_PITCH, ball.width, SPOT_PITCH):
            if inset <= x < ball.width - inset - 2:
                picture.fill(SHADOW, Box(ball.x + x, ball.y + y, 2, 2))
    return picture.sprite()


@lru_cache(maxsize=5)
def joystick(dx: int, dy: int, ramp: Ramp) -> Sprite:
    """A stick that leans one way, or stands upright."""
    picture = Bitmap(STICK_SIDE, STICK_SIDE)
    collar = Box(2, 22, STICK_SIDE - 4, 30)
    _draw_collar(picture, collar)
    x, y = collar.centre
    top_x, top_y = x + 11 * dx, 18 + 5 * dy
    for row in range(top_y, y + 2):
        left = top_x + (x - top_x) * (row - top_y) // (y - top_y) - 3
        picture.fill(STEEL.dark, Box(left, row, 6, 1))
        picture.fill(STEEL.light, Box(left + 1, row, 2, 1))
    _draw_ball(picture, Box.around(top_x, top_y, 24, 24), ramp)
    return picture.sprite()
