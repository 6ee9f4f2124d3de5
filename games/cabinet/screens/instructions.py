"""A game's illustrated instructions, a page at a time."""

from games.cabinet.setup import Setup
from games.core.box import Box
from games.engine.actions import Action
from games.engine.game import FIGURE_SIZE, Page
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import GREY, YELLOW
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.decor import draw_bezel, draw_panel, wallpaper
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

WIDEST = 380
FIGURE_TOP = 27
TEXT_TOP = FIGURE_TOP + FIGURE_SIZE[1] + 12


class InstructionsScreen(MenuScreen):
    name = "instructions"

    def __init__(self, context: Context, setup: Setup) -> None:
        forward = Button("Next", lambda: self._turn(1), sound="move")
        backward = Button("Previous", lambda: self._turn(-1), sound="move")
        super().__init__(context, [[backward, forward, Button("Close", self.back, "back")]])
        self.menu.focus = forward
        self.setup = setup
        self.accent = setup.game.accent
        self.page = 0
        self._pages = setup.mode.pages
        self._panel = Box(0, 0, 0, 0)

    def _turn(self, pages: int) -> None:
        if self.page + pages in range(len(self._pages)):
            self.page += pages
            self.tick = 0
        else:
            self.back()

    def on_action(self, action: Action) -> None:
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action)
        if step is None:
            super().on_action(action)
        elif self.page + step in range(len(self._pages)):
            self.context.speaker.play("cabinet/move")
            self._turn(step)

    def _text(self, page: Page) -> str:
        """The first page ends with the controls of the device in hand."""
        hint = self.context.input.named(self.setup.mode.control_hints.hint)
        return f"{page.text}\n{hint}" if page is self._pages[0] else page.text

    def speech(self) -> list[str]:
        page = self._pages[self.page]
        return [page.heading, self._text(page)]

    def lay_out(self, stage: Stage) -> int:
        width = min(stage.width - 10, WIDEST)
        lines = max(len(wrap(self._text(page), width - 16)) for page in self._pages)
        height = TEXT_TOP + lines * LINE_HEIGHT + 6
        top = (stage.height - height - 7 - self.menu.height(stage)) // 2
        self._panel = Box((stage.width - width) // 2, top, width, height)
        self.menu.arrange(stage, self._panel.x, self._panel.bottom + 7, width)
        return self.menu.buttons[-1].box.bottom

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.draw(wallpaper(canvas.width, canvas.height, self.accent), 0, 0)

    def draw_content(self, canvas: Canvas) -> None:
        accent, panel, page = self.setup.game.accent, self._panel, self._pages[self.page]
        draw_panel(canvas, panel, accent)
        canvas.text(page.heading, panel.centre[0], panel.y + 9, accent.light, "centre")
        count = f"{self.page + 1}/{len(self._pages)}"
        canvas.text(count, panel.right - 9, panel.y + 9, GREY, "right")
        figure = Box(panel.centre[0] - FIGURE_SIZE[0] // 2, panel.y + FIGURE_TOP, *FIGURE_SIZE)
        draw_bezel(canvas, figure, accent)
        with canvas.window(figure):
            page.figure(canvas, self.tick)
        text = Box(panel.x + 8, panel.y + TEXT_TOP, panel.width - 16, 0)
        canvas.paragraph(self._text(page), text, YELLOW.base)
        canvas.paragraph(page.text, text)
