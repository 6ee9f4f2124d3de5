"""A message that shows over any screen for long enough to be read."""

from games.cabinet.widgets.decor import draw_panel
from games.core.box import Box
from games.core.clock import seconds
from games.engine.gfx.font import LINE_HEIGHT, text_width, wrap
from games.engine.gfx.palette import YELLOW
from games.engine.gfx.surface import Surface

WIDEST = 330
TICKS_A_CHARACTER = 4


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self._ticks_left = 0

    def show(self, text: str) -> None:
        self.text = text
        self._ticks_left = seconds(1) + TICKS_A_CHARACTER * len(text)

    def update(self) -> None:
        self._ticks_left -= 1
        if self._ticks_left == 0:
            self.text = ""

    def draw(self, surface: Surface) -> None:
        if not self.text:
            return
        room = min(surface.width - 24, WIDEST)
        lines = wrap(self.text, room)
        width, height = max(map(text_width, lines)) + 18, len(lines) * LINE_HEIGHT + 12
        box = Box((surface.width - width) // 2, 6, width, height)
        draw_panel(surface, box, YELLOW)
        surface.paragraph(self.text, Box((surface.width - room) // 2, box.y + 8, room, height))
