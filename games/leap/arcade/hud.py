"""The bar that shows a frog's time."""

from functools import cache

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import GREEN, INK, NIGHT, RED, WHITE, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.leap.art import sprite


def whole_seconds(ticks: int) -> int:
    """The seconds that a countdown shows, which are 0 only when no time is left."""
    return -(-ticks // TICKS_PER_SECOND)


@cache
def _trough(width: int, height: int) -> Sprite:
    picture = Bitmap(width + 2, height + 2)
    picture.rounded(INK, picture.box)
    picture.fill(NIGHT, Box(1, 1, width, height))
    return picture.sprite()


def draw_time_bar(surface: Surface, box: Box, left: int, full: int, hurry: int) -> None:
    """Draw a bar with `left` of `full` ticks. From `hurry` down it is red, and its clock rings."""
    is_late = left <= hurry
    ramp = RED if is_late else YELLOW if left <= 2 * hurry else GREEN
    length = -(-box.width * left // full)
    surface.draw(_trough(box.width, box.height), box.x - 1, box.y - 1)
    surface.fill(ramp.base, Box(box.x, box.y, length, box.height))
    surface.fill(ramp.light, Box(box.x, box.y, length, 1))
    surface.fill(ramp.dark, Box(box.x, box.bottom - 1, length, 1))
    surface.fill(INK, Box(box.x + box.width * hurry // full, box.y, 1, box.height))
    ringing = is_late and left // 10 % 2
    surface.stand(sprite("clock", ringing), box.x - 7, box.bottom + 1 - ringing)
    colour = RED.base if is_late else WHITE
    surface.text(str(whole_seconds(left)), box.right + 4, box.bottom - 9, colour)
