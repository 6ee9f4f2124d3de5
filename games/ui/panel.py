"""A screen that is one panel: a heading, a sentence, some figures and a menu."""

from collections.abc import Sequence

from games.core.box import Box, clamp
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import INK, SILVER, WHITE, YELLOW, Ramp
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.decor import draw_panel, heading_logo
from games.ui.menu import GAP, Rows, button_height, stack
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

MARGIN = 8
SIDE_BY_SIDE = 400
"""On a stage this wide, a panel may have two columns."""
EDGE = 4
"""The least room between a panel and the edge of the stage."""
LEAST_HEAD_HEIGHT = 34
FIGURE_HEIGHT = LINE_HEIGHT + 2

Figures = Sequence[tuple[str, int | str]]


def _written(value: int | str) -> str:
    return value if isinstance(value, str) else f"{value:,}"


class Panel(MenuScreen):
    heading: str
    message = ""
    figures: Figures = ()
    widest = 276
    widest_side_by_side: int | None = None
    """What takes the place of `widest` on a stage that has room for two columns."""
    back_label = "Back"
    """The name of the arrow beside the heading. Without one there is no arrow."""

    def __init__(self, context: Context, accent: Ramp, rows: Rows) -> None:
        self.rows = rows
        """The rows of buttons under the panel's body."""
        self.back_button = Button(self.back_label, self.back, "back", "back", "icon")
        super().__init__(context, self._under_back(rows))
        self.menu.focus = rows[0][0] if rows else self.back_button
        self.accent = accent
        self.panel = self.body = Box(0, 0, 0, 0)

    def _under_back(self, rows: Rows) -> Rows:
        return [[self.back_button], *rows] if self.back_label else rows

    def set_rows(self, rows: Rows) -> None:
        """Deal the same buttons into other rows."""
        self.rows = rows
        self.menu.rows = self._under_back(rows)

    def centre(self, stage: Stage) -> tuple[int, int]:
        return stage.width // 2, stage.height // 2

    def lay_out(self, stage: Stage) -> int:
        (x, y), side = self.centre(stage), button_height(stage)
        two_columns = self.widest_side_by_side if stage.width >= SIDE_BY_SIDE else None
        width = min(two_columns or self.widest, stage.width - 2 * EDGE)
        head = max(LEAST_HEAD_HEIGHT, (side + 9) * bool(self.back_label))
        left = clamp(x - width // 2, EDGE, stage.width - EDGE - width)
        self.body = Box(left + MARGIN, head, width - 2 * MARGIN, 0)
        self.back_button.box = Box(left + 6, 6, side, side)
        height = self.lay_out_body(stage) + MARGIN - GAP
        top = clamp(y - height // 2, EDGE, stage.height - height - EDGE)
        self.panel, self.body = Box(left, top, width, height), self.body.moved(0, top)
        for button in self.menu.buttons:
            button.box = button.box.moved(0, top)
        return height + 2 * EDGE

    def lay_out_body(self, stage: Stage) -> int:
        """Place the buttons under the body, and give the y below them."""
        first = self.body.moved(0, self.body_height())._replace(height=button_height(stage))
        return stack(self.rows, first)

    def _message_height(self) -> int:
        lines = wrap(self.message, self.body.width) if self.message else ()
        return len(lines) * LINE_HEIGHT + 4 * bool(lines)

    def body_height(self) -> int:
        return self._message_height() + len(self.figures) * FIGURE_HEIGHT + 4 * bool(self.figures)

    def draw_content(self, canvas: Canvas) -> None:
        accent, panel = self.accent, self.panel
        draw_panel(canvas, panel, accent)
        heading = heading_logo(self.heading, accent)
        canvas.centre(heading, panel.centre[0], (panel.y + self.body.y) // 2 + 1)
        self.draw_body(canvas, self.body)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        if self.message:
            canvas.paragraph(self.message, body, SILVER)
        y = body.y + self._message_height()
        for row, (label, value) in enumerate(self.figures):
            if row % 2 == 0:
                canvas.rounded(INK, Box(body.x, y, body.width, FIGURE_HEIGHT))
            colour = YELLOW.base if label.startswith("★") else SILVER
            canvas.text(label, body.x + 4, y + 3, colour, outline=None)
            canvas.text(_written(value), body.right - 4, y + 3, WHITE, "right", None)
            y += FIGURE_HEIGHT

    def speech(self) -> list[str]:
        figures = (f"{label} {_written(value)}" for label, value in self.figures)
        return [self.heading, self.message, *figures]
