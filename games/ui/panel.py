"""A screen that is one panel: a heading, a sentence, some figures and a menu."""

from collections.abc import Sequence

from games.core.box import Box, clamp
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import GREY, SILVER, WHITE, YELLOW, Ramp
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.decor import draw_panel, wallpaper
from games.ui.menu import Rows
from games.ui.menu_screen import MenuScreen

MARGIN = 10
HEADING_HEIGHT = 38

Figures = Sequence[tuple[str, int | str]]


class Panel(MenuScreen):
    heading: str
    message = ""
    figures: Figures = ()
    widest = 240

    def __init__(self, context: Context, accent: Ramp, rows: Rows) -> None:
        super().__init__(context, rows)
        self.accent = accent
        self.panel = Box(0, 0, 0, 0)

    def arrange(self, stage: Stage) -> None:
        self.arrange_around(stage, stage.width // 2, stage.height // 2)

    def arrange_around(self, stage: Stage, x: int, y: int) -> None:
        width = min(self.widest, stage.width - 4)
        self.panel = Box(x - width // 2, 0, width, 0)
        menu_top = HEADING_HEIGHT + self.body_height()
        height = menu_top + self.menu.height(stage) + 8
        top = clamp(y - height // 2, 2, stage.height - height - 2)
        self.panel = self.panel._replace(y=top, height=height)
        self.menu.arrange(stage, self.panel.x + MARGIN, top + menu_top, width - 2 * MARGIN)

    def _message_height(self) -> int:
        lines = wrap(self.message, self.panel.width - 2 * MARGIN) if self.message else ()
        return len(lines) * LINE_HEIGHT + 3 * bool(lines)

    def body_height(self) -> int:
        return self._message_height() + len(self.figures) * LINE_HEIGHT + 3 * bool(self.figures)

    def draw(self, canvas: Canvas) -> None:
        accent, panel = self.accent, self.panel
        self.draw_backdrop(canvas)
        draw_panel(canvas, panel, accent)
        face = (WHITE, accent.light, accent.light, accent.base, accent.base)
        canvas.centre(logo(self.heading, 2, face, accent.deep), panel.centre[0], panel.y + 20)
        body = Box(panel.x + MARGIN, panel.y + HEADING_HEIGHT, panel.width - 2 * MARGIN, 0)
        self.draw_body(canvas, body)
        self.menu.draw(canvas, accent, self.tick)

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.draw(wallpaper(canvas.width, canvas.height, self.accent), 0, 0)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        if self.message:
            canvas.paragraph(self.message, body, SILVER)
        y = body.y + self._message_height()
        for label, value in self.figures:
            canvas.text(label, body.x + 4, y, YELLOW.base if label.startswith("★") else GREY)
            canvas.text(str(value), body.right - 4, y, WHITE, "right")
            y += LINE_HEIGHT

    def speech(self) -> list[str]:
        figures = (f"{label} {value}" for label, value in self.figures)
        return [self.heading, self.message, *figures, self.menu.focus.label]
