"""The base of the panels that open over two players' games."""

from games.cabinet.parts.match_area import MatchArea
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SHADOW
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.ui.menu import Rows
from games.ui.panel import Panel

LEAST_DIALOG_SCALE = 1.2
"""With fewer CSS pixels than this to an art pixel, a panel's words would be too small."""


class MatchDialog(Panel):
    """On a small screen the panel takes the place of the games."""

    widest = 260
    back_label = ""
    is_quiet = True
    is_step = False

    def __init__(self, context: Context, area: MatchArea, rows: Rows) -> None:
        super().__init__(context, area.match.setup.game.accent, rows)
        self.area = area
        self._shows_games = True

    def size(self, viewport: Viewport) -> Size:
        size = self.area.size(viewport)
        self._shows_games = viewport.room_for(size) >= LEAST_DIALOG_SCALE * viewport.pixel_ratio
        return size if self._shows_games else super().size(viewport)

    def arrange(self, stage: Stage) -> None:
        self.area.arrange(stage)
        super().arrange(stage)

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._shows_games:
            self.area.draw(canvas)
            canvas.fill(SHADOW, canvas.box)
        else:
            super().draw_backdrop(canvas)
