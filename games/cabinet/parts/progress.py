"""A bar that shows how near a goal is."""

from games.core.box import Box
from games.engine.gfx.palette import SLATE, YELLOW
from games.engine.gfx.surface import Surface


def draw_progress(surface: Surface, box: Box, reached: int, needed: int) -> None:
    surface.fill(SLATE, box)
    surface.fill(YELLOW.base, box._replace(width=box.width * max(reached, 0) // needed))
