"""A panel that belongs to one game."""

from games.cabinet.parts.lobby_art import upright
from games.cabinet.parts.lobby_layout import CABINET_SIZE
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.screen import Context
from games.ui.menu import Rows
from games.ui.panel import Panel


class GamePanel(Panel):
    """The game's logo stands above the panel, or its cabinet stands either side."""

    def __init__(self, context: Context, game: Game, rows: Rows) -> None:
        super().__init__(context, game.accent, rows)
        self._game = game

    def draw_backdrop(self, canvas: Canvas) -> None:
        super().draw_backdrop(canvas)
        panel, marquee = self.panel, self._game.load().logo()
        if panel.y > marquee.height + 8 and not self.most_scroll:
            canvas.stand(marquee, panel.centre[0], panel.y - 8)
        elif panel.x > CABINET_SIZE[0] + 4:
            for x in (panel.x // 2, canvas.width - panel.x // 2):
                canvas.stand(upright(self._game, True), x, canvas.height - 6)
