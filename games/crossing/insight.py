"""Draws the safe gaps: hatching ahead of each vehicle, and a signal under each lane."""

from collections.abc import Sequence
from functools import cache

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND
from games.crossing.gaps import deadly_starts, ticks_to_gap
from games.crossing.pieces import FIELD, LANE_XS, Car, Kid
from games.crossing.street import ZEBRA_DEPTH
from games.crossing.units import to_pixels
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREEN, INK, RED, WHITE
from games.engine.gfx.sprite import Sprite

BAND_WIDTH = 44
HATCH_HEIGHT, HATCH_PITCH = 96, 12
HATCH_STRENGTH, GAP_STRENGTH = 0.45, 0.35
SIGNAL_DROP = 25
"""How far below the middle of the crossing the signals lie."""


@cache
def _hatching() -> Sprite:
    stripes = (b"RRR" + b"." * (HATCH_PITCH - 3)) * (BAND_WIDTH // HATCH_PITCH + 2)
    rows = (stripes[y % HATCH_PITCH :][: BAND_WIDTH - 2] for y in range(HATCH_HEIGHT))
    return Sprite.of_rows(b"R" + row + b"R" for row in rows)


@cache
def _signal(tenths: int) -> Sprite:
    """An arrow and Go, or a cross and the seconds to wait."""
    picture, ramp = Bitmap(36, 15), RED if tenths else GREEN
    picture.rounded(INK, picture.box)
    picture.rounded(ramp.base, picture.box.grown(-1))
    picture.rounded(ramp.deep if tenths else ramp.dark, picture.box.grown(-2))
    if tenths:
        for step in range(7):
            picture.fill(WHITE, Box(4 + step, 4 + step, 2, 1))
            picture.fill(WHITE, Box(10 - step, 4 + step, 2, 1))
    else:
        picture.text("←", 5, 4, outline=None)
    picture.text(f"{tenths / 10:.1f}" if tenths else "Go", 32, 4, align="right", outline=None)
    return picture.sprite()


def _draw_hatching(canvas: Canvas, band: Box) -> None:
    with canvas.window(band), canvas.faded(HATCH_STRENGTH):
        for y in range(0, band.height, HATCH_HEIGHT):
            canvas.draw(_hatching(), 0, y)
    canvas.fill(RED.base, Box(band.x, band.bottom - 2, band.width, 2))


def draw_gaps(
    canvas: Canvas, kids: Sequence[Kid], noses: Sequence[tuple[Car, int]], walk_y: int
) -> None:
    """Draw the gaps for the kids in sight. `noses` has each vehicle, and where its nose is drawn.

    A vehicle's hatching reaches the zebra on the tick when it becomes too late to cross before it.
    """
    kids = [kid for kid in kids if kid.x <= FIELD.right] or kids[:1]
    zebra_y = walk_y - ZEBRA_DEPTH // 2
    for lane_x in LANE_XS:
        x = to_pixels(lane_x)
        left, limit_y = x - BAND_WIDTH // 2, zebra_y
        in_lane = [(car, nose_y) for car, nose_y in noses if car.lane_x == lane_x]
        for car, nose_y in in_lane:
            front_y = zebra_y - to_pixels(deadly_starts(car, kids).start * car.speed)
            if (length := min(front_y, limit_y) - nose_y) > 1:
                _draw_hatching(canvas, Box(left, nose_y, BAND_WIDTH, length))
            limit_y = min(limit_y, nose_y - to_pixels(car.length))
        wait = ticks_to_gap(lane_x, (car for car, _ in in_lane), kids)
        if not wait:
            with canvas.faded(GAP_STRENGTH):
                canvas.fill(GREEN.base, Box(left, zebra_y, BAND_WIDTH, ZEBRA_DEPTH))
            for y in (zebra_y - 2, zebra_y + ZEBRA_DEPTH):
                canvas.fill(GREEN.light, Box(left, y, BAND_WIDTH, 2))
        canvas.centre(_signal(-(-wait * 10 // TICKS_PER_SECOND)), x, walk_y + SIGNAL_DROP)
