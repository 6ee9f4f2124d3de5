"""The scene after a mode's last designed level, with the choice to go on or to finish."""

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.requests import OpenResults
from games.core.box import Box
from games.engine.game import POSTER_SIZE, Ending
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.decor import BEZEL, draw_bezel
from games.ui.menu import GAP, button_height, dealt, stack
from games.ui.panel import SIDE_BY_SIDE
from games.ui.widgets import Button


class EndingScreen(Dialog):
    name = "ending"
    is_unasked = True
    is_step = False
    widest = 260
    widest_side_by_side = 400

    def __init__(self, context: Context, area: PlayArea, ending: Ending) -> None:
        self._ending = ending
        self.heading = ending.heading
        go_on = Button("Play on", self.back, "start", "play", "primary")
        finish = Button("Finish here", context.asking(OpenResults()), icon="trophy")
        super().__init__(context, area, [[go_on, finish]])
        self._figure = self._words = Box(0, 0, 0, 0)
        context.speaker.play("cabinet/win")

    def centre(self, stage: Stage) -> tuple[int, int]:
        return stage.width // 2, stage.height // 2

    def lay_out_body(self, stage: Stage) -> int:
        """The words and buttons go beside the scene on a wide stage, or else under it."""
        body, (width, height) = self.body, POSTER_SIZE
        is_wide = stage.width >= SIDE_BY_SIDE
        self._figure = Box(BEZEL if is_wide else (body.width - width) // 2, BEZEL, width, height)
        left, top = (self._figure.right + 10, 2) if is_wide else (0, self._figure.bottom + 10)
        self._words = Box(left, top, body.width - left, 0)
        top += len(wrap(self._ending.text, self._words.width)) * LINE_HEIGHT + GAP
        self.set_rows(dealt(self.menu.buttons, 1 if is_wide else 2))
        foot = stack(
            self.rows, Box(body.x + left, body.y + top, self._words.width, button_height(stage))
        )
        return max(foot, body.y + self._figure.bottom + BEZEL + GAP)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        figure = self._figure.moved(body.x, body.y)
        draw_bezel(canvas, figure, self.accent)
        with canvas.window(figure):
            self._ending.figure(canvas, self.tick)
        canvas.paragraph(self._ending.text, self._words.moved(body.x, body.y))

    def speech(self) -> list[str]:
        return [self.heading, self._ending.text]

    def tune(self) -> str | None:
        return self._ending.tune
