"""Draws a message over any screen."""

from games.core.box import Box
from games.engine.gfx.font import LINE_HEIGHT, text_width, wrap
from games.engine.gfx.palette import YELLOW
from games.engine.gfx.surface import Surface
from games.ui.decor import draw_panel

WIDEST = 330


def draw_notice(surface: Surface, text: str) -> None:
    room = min(surface.width - 24, WIDEST)
    lines = wrap(text, room)
    width, height = max(map(text_width, lines)) + 18, len(lines) * LINE_HEIGHT + 12
    box = Box((surface.width - width) // 2, 6, width, height)
    draw_panel(surface, box, YELLOW)
    surface.paragraph(text, Box((surface.width - room) // 2, box.y + 8, room, height))
