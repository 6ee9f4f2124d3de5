"""All that the reader of a player's own level has to say of it, a page at a time."""

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.setup import Setup
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.panel import EDGE, MARGIN
from games.ui.widgets import Button

LINES_A_PAGE = 10


class WarningsScreen(GamePanel):
    name = "warnings"
    heading = "Warnings"
    widest = 340

    def __init__(self, context: Context, setup: Setup) -> None:
        self._warnings = setup.level.warnings if setup.level else ()
        self._pages = [""]
        self._page = 0
        self._turner = Button("Next", self._turn, "move", "next")
        super().__init__(context, setup.game, [[self._turner]])

    def _turn(self) -> None:
        self._page += 1
        self.rearrange()

    def arrange(self, stage: Stage) -> None:
        width = min(self.widest, stage.width - 2 * EDGE) - 2 * MARGIN
        lines = wrap("\n".join(self._warnings), width)
        self._pages = [
            "\n".join(lines[at : at + LINES_A_PAGE]) for at in range(0, len(lines), LINES_A_PAGE)
        ]
        self._page %= len(self._pages)
        self.message = self._pages[self._page]
        self._turner.label = f"Next: page {self._page + 1} of {len(self._pages)}"
        self._turner.text = f"Page {self._page + 1} of {len(self._pages)}"
        super().arrange(stage)

    def body_height(self) -> int:
        return LINES_A_PAGE * LINE_HEIGHT + 3 if len(self._pages) > 1 else super().body_height()
