"""Draws the safe gaps: brackets in the rows near the frog, and a tick or a cross on each hop."""

from collections.abc import Collection
from functools import cache

from games.core.box import Box
from games.core.controls import ALL_WAYS
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREEN, RED, WHITE
from games.engine.gfx.sprite import Sprite
from games.leap.base_rules import BaseLeap
from games.leap.gaps import Span, safe_spans
from games.leap.pieces import HOME_Y, TILE, Hole
from games.leap.rows import Rows
from games.leap.units import to_pixels

ROW_STRENGTHS = {-3: 0.4, -2: 0.65, -1: 1.0, 0: 0.65, 1: 0.4}
"""How strongly each row is marked, by how many rows below the frog it is."""
WASH_STRENGTH = 0.25
TICK = ("......6", ".....66", "6...66.", "66.66..", ".666...", "..6....")
CROSS = ("66...66", ".66.66.", "..666..", "..666..", ".66.66.", "66...66")


@cache
def mark(is_safe: bool) -> Sprite:
    """A round tick, or a square cross."""
    picture = Bitmap(11, 10)
    if is_safe:
        picture.ellipse(GREEN.dark, picture.box)
    else:
        picture.fill(RED.dark, picture.box)
    picture.draw(Sprite.of_rows(row.encode() for row in (TICK if is_safe else CROSS)), 2, 2)
    return picture.sprite().outlined()


@cache
def _bracket(height: int) -> Sprite:
    picture = Bitmap(3, height)
    picture.fill(GREEN.light, Box(0, 0, 1, height))
    for y in (0, height - 1):
        picture.fill(WHITE, Box(0, y, 3, 1))
    return picture.sprite()


def _draw_row(canvas: Canvas, spans: Collection[Span], band: Box) -> None:
    top, height = band.y + 2, band.height - 4
    boxes = [
        Box(to_pixels(left), top, to_pixels(right - left) + 1, height) for left, right in spans
    ]
    with canvas.faded(WASH_STRENGTH):
        for box in boxes:
            canvas.fill(GREEN.light, box)
    bracket = _bracket(height)
    for box in boxes:
        canvas.draw(bracket, box.x, top)
        canvas.draw(bracket.flipped(), box.right - bracket.width, top)


def draw_gaps(canvas: Canvas, world: BaseLeap, rows: Rows, holes: Collection[Hole]) -> None:
    """Draw the gaps for a hop on the next tick. `holes` are those that it is safe to enter."""
    course, frog, age = world.course, world.frog, world.age + 1
    gaps: dict[int, Collection[Span]] = {}
    for below, strength in ROW_STRENGTHS.items():
        y = frog.y + below * TILE
        if lane := course.lanes.get(y):
            gaps[y] = holes if y == HOME_Y else safe_spans(lane, age)
            if y == HOME_Y or lane.water or lane.vehicles or lane.bulldozers:
                with canvas.faded(strength):
                    _draw_row(canvas, gaps[y], rows.band(y))
    if world.tick >= frog.arrives_at:
        from_x = world.lane.drift(frog.x, age)
        for way in ALL_WAYS:
            x, y = from_x + way.dx * TILE, frog.y + way.dy * TILE
            if course.admits(x, y, age):
                is_safe = any(left <= x <= right for left, right in gaps[y])
                canvas.centre(mark(is_safe), *rows.place(x, y))
