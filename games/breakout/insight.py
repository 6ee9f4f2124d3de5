"""Draws a ball's course for a player who is practising: its bounces, and where it will land."""

from collections.abc import Sequence
from functools import cache
from math import hypot

from games.breakout.course import FLOOR, BlocksNear, Bounce, course_of, leg_of
from games.breakout.pieces import RAILS, Ball
from games.core.box import Box
from games.core.units import centre_in_pixels, to_pixels
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import CLEAR, GREEN, INK, RED, TEAL, WHITE, YELLOW, Colour
from games.engine.gfx.sprite import Sprite

DOT_SPACING = 8
RETURN_DOTS = 4
BRACKET = 3
SAFE_MARK = Sprite.of_rows(
    [b"......LL", b".....LLG", b"LL..LLG.", b"GLLLLG..", b".GLLG...", b"..GG...."]
)
UNSAFE_MARK = Sprite.of_rows(
    [b"...s...", b"..sRR..", b".sRRRR.", b"sRRRRRr", b"..RRr..", b"..RRr.."]
)


@cache
def _dot(colour: Colour) -> Sprite:
    return Bitmap(2, 2, colour).sprite().outlined(INK)


@cache
def _ring(colour: Colour) -> Sprite:
    ring = Bitmap(7, 7)
    ring.ellipse(colour, ring.box)
    ring.ellipse(CLEAR, ring.box.grown(-1))
    return ring.sprite().outlined(INK)


@cache
def _brackets(width: int, height: int) -> Sprite:
    """Four corners that frame a block of this size."""
    frame = Bitmap(width + 2, height + 2, WHITE)
    frame.fill(CLEAR, frame.box.grown(-1))
    frame.fill(CLEAR, Box(BRACKET + 1, 0, width - 2 * BRACKET, frame.height))
    frame.fill(CLEAR, Box(0, BRACKET, frame.width, frame.height - 2 * BRACKET))
    return frame.sprite().outlined(INK)


class Insight:
    """Keeps each ball's course until the ball turns or the wall changes."""

    def __init__(self) -> None:
        self._courses: dict[object, list[Bounce]] = {}

    def courses(self, balls: Sequence[Ball], wall: object, near: BlocksNear) -> list[list[Bounce]]:
        """`wall` is any hashable value that changes whenever the blocks do."""
        keys, known = [(leg_of(ball), wall) for ball in balls], self._courses
        self._courses = {
            key: known[key] if key in known else course_of(ball, near)
            for key, ball in zip(keys, balls, strict=True)
        }
        return [
            [] if ball.dy > 0 and ball.box.bottom > FLOOR.y else self._courses[key]
            for key, ball in zip(keys, balls, strict=True)
        ]


def draw_course(canvas: Canvas, ball: Box, course: Sequence[Bounce], paddle: Box) -> None:
    """Dots lead from bounce to bounce, and corners frame each block that will be hit."""
    start = centre_in_pixels(ball)
    for index, (leaving, struck) in enumerate(course):
        end = centre_in_pixels(leaving.box)
        _draw_leg(canvas, start, end, TEAL.base if index else TEAL.light)
        start = end
        if struck == FLOOR:
            _draw_landing(canvas, *end, is_covered(leaving.box, paddle))
            continue
        if struck not in RAILS:
            frame = _brackets(to_pixels(struck.width), to_pixels(struck.height))
            canvas.centre(frame, *centre_in_pixels(struck))
        canvas.centre(_ring(TEAL.light), *end)


def is_covered(ball: Box, paddle: Box) -> bool:
    """Whether the paddle is under a ball that has landed."""
    return ball.x < paddle.right and paddle.x < ball.right


def draw_return(canvas: Canvas, ball: Ball) -> None:
    """A few dots show the way that a ball will leave the paddle."""
    (x, y), speed = centre_in_pixels(ball.box), hypot(ball.dx, ball.dy)
    for step in range(1, RETURN_DOTS + 1):
        share = step * DOT_SPACING / speed
        canvas.centre(_dot(YELLOW.base), x + round(ball.dx * share), y + round(ball.dy * share))


def _draw_leg(canvas: Canvas, start: tuple[int, int], end: tuple[int, int], colour: Colour) -> None:
    """The dots are counted back from the end, so that they stand still as the ball passes."""
    dx, dy = start[0] - end[0], start[1] - end[1]
    dot, length = _dot(colour), hypot(dx, dy)
    left, top = end[0] - dot.width // 2, end[1] - dot.height // 2
    for along in range(DOT_SPACING, int(length) - DOT_SPACING // 2, DOT_SPACING):
        canvas.draw(dot, left + round(dx * along / length), top + round(dy * along / length))


def _draw_landing(canvas: Canvas, x: int, y: int, is_safe: bool) -> None:
    """An arrow points up at the place until the paddle is there, and then it is a tick."""
    canvas.centre(_ring(GREEN.light if is_safe else RED.base), x, y)
    canvas.centre((SAFE_MARK if is_safe else UNSAFE_MARK).outlined(INK), x, y + 18)
