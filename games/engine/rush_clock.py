"""Shows and sounds the time that is left in a game that has a limit."""

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, as_time, seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK, RED, YELLOW
from games.engine.view import Gauge

LAST_TICKS = seconds(10)


def time_gauge(ticks_left: int) -> Gauge:
    return Gauge("Time", as_time(ticks_left + TICKS_PER_SECOND - 1))


def is_beep_due(ticks_left: int) -> bool:
    return 0 < ticks_left <= LAST_TICKS and ticks_left % TICKS_PER_SECOND == 0


def draw_fuse(canvas: Canvas, ticks_left: int, most_ticks: int) -> None:
    """A line along the top of the field, which burns down and turns red."""
    ramp = RED if ticks_left <= LAST_TICKS else YELLOW
    length = -(-canvas.width * ticks_left // most_ticks)
    canvas.fill(INK, Box(0, 0, canvas.width, 3))
    canvas.fill(ramp.base, Box(0, 0, length, 2))
