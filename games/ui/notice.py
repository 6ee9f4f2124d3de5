"""A message that lies over any screen."""

from collections.abc import Callable

from games.core.box import Box
from games.engine.gfx.font import LINE_HEIGHT, text_width, wrap
from games.engine.gfx.palette import RED, YELLOW
from games.engine.gfx.surface import Surface
from games.engine.host import Pointer
from games.engine.stage import Stage
from games.ui.decor import draw_panel
from games.ui.menu import button_height
from games.ui.widgets import Button

WIDEST = 330
MOST_LINES = 10
BUTTON_WIDTH = 116


class NoticeBanner:
    """A banner with an error in it has a button, and a press anywhere on it dismisses it."""

    def __init__(self, dismiss: Callable[[], None]) -> None:
        self.button = Button("Dismiss", dismiss, "back", "close", "primary")
        self._box = Box(0, 0, 0, 0)
        self._button_height = 0
        self._is_pressed = False

    def arrange(self, stage: Stage) -> None:
        self._button_height = button_height(stage)

    def on_pointer(self, pointer: Pointer) -> bool:
        """Tells whether it has taken a press. It keeps no lifting from the screen below."""
        is_over = self._box.contains(pointer.x, pointer.y)
        was_pressed = self._is_pressed
        if pointer.phase != "move":
            self._is_pressed = is_over and pointer.phase == "down"
        if was_pressed and is_over and pointer.phase == "up":
            self.button.act()
        return self._is_pressed and pointer.phase == "down"

    def draw(self, surface: Surface, text: str, button_text: str) -> None:
        """Without `button_text` the message is a passing remark."""
        room = min(surface.width - 24, WIDEST)
        lines = wrap(text, room)[:MOST_LINES]
        width = max(*map(text_width, lines), BUTTON_WIDTH * bool(button_text)) + 18
        height = len(lines) * LINE_HEIGHT + 12 + (self._button_height + 2) * bool(button_text)
        self._box = box = Box((surface.width - width) // 2, 6, width, height)
        draw_panel(surface, box, RED if button_text else YELLOW)
        surface.paragraph(
            "\n".join(lines), Box((surface.width - room) // 2, box.y + 8, room, height)
        )
        if button_text:
            x, y = box.centre[0] - BUTTON_WIDTH // 2, box.bottom - self._button_height - 6
            self.button.box = Box(x, y, BUTTON_WIDTH, self._button_height)
            self.button.text = button_text
            self.button.draw(surface, YELLOW, False, self._is_pressed)
