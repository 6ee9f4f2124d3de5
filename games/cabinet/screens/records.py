"""The top ten and the lifetime stats of one game and mode."""

from functools import partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.requests import OpenInitials
from games.cabinet.services.saves.document import TOP, Entry
from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.clock import as_time
from games.core.run import FULL_SPEED
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.gfx.palette import DUSK, GREY, INK, ORANGE, SILVER, WHITE, YELLOW
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height, column, stack
from games.ui.panel import FIGURE_HEIGHT
from games.ui.widget_art import icon
from games.ui.widgets import Button, Tab

MEDALS = (YELLOW[2:0:-1], (WHITE, SILVER), ORANGE[2:0:-1])
SIDE_BY_SIDE = 400
SIDE_WIDTH = 110


class RecordsScreen(GamePanel):
    name = "records"
    heading = "Records"

    def __init__(self, context: Context, saves: Saves, setup: Setup) -> None:
        self._saves = saves
        self._setup = setup
        self._top_tab = Tab("Top ten", partial(self._show, lifetime=False), "move")
        self._lifetime_tab = Tab("Lifetime", partial(self._show, lifetime=True), "move")
        self._signer = Button("Initials", self._sign, icon="pen")
        super().__init__(context, setup.game, [[self._top_tab, self._lifetime_tab], [self._signer]])
        self._subject = (
            f"{setup.game.title}, {'your level' if setup.level else setup.mode_name.title()}"
        )
        self._table = Box(0, 0, 0, 0)
        self.record = saves.record(setup)
        self._show(lifetime=False)

    def on_show(self) -> None:
        super().on_show()
        self.record = self._saves.record(self._setup)

    def _sign(self) -> None:
        """New initials go on the latest line."""
        latest = max(self.record.top, key=lambda entry: entry.stamp, default=None)
        self.context.ask(OpenInitials(self._setup, latest))

    def _show(self, lifetime: bool) -> None:
        record, totals = self.record, self.record.totals
        self._top_tab.is_on, self._lifetime_tab.is_on = not lifetime, lifetime
        self.figures = (
            ("Games played", totals.plays),
            ("Games won", totals.wins),
            ("Highest score", record.score),
            ("Average score", totals.points // max(totals.plays, 1)),
            ("Points in all", totals.points),
            ("Highest level", record.level),
            ("Time played", as_time(totals.ticks)),
        ) * lifetime

    def lay_out(self, stage: Stage) -> int:
        self.widest = 390 if stage.width >= SIDE_BY_SIDE else 276
        return super().lay_out(stage)

    def lay_out_body(self, stage: Stage) -> int:
        """The buttons go beside the table on a wide stage, and under it on a narrow one."""
        body, side = self.body, button_height(stage)
        tabs = [self._top_tab, self._lifetime_tab]
        self._table = Box(0, LINE_HEIGHT + 2, body.width, TOP * FIGURE_HEIGHT)
        foot = body.y + self._table.bottom + GAP
        if stage.width < SIDE_BY_SIDE:
            self.set_rows([tabs, [self._signer]])
            return stack(self.rows, Box(body.x, foot + GAP, body.width, side))
        self.set_rows(column(*tabs, self._signer))
        self._table = self._table._replace(width=body.width - SIDE_WIDTH - 2 * GAP)
        first = Box(body.right - SIDE_WIDTH, body.y + self._table.y, SIDE_WIDTH, side)
        return max(stack(self.rows, first), foot)

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        canvas.text(self._subject, body.centre[0], body.y, SILVER, "centre")
        table = self._table.moved(body.x, body.y)
        if self.figures:
            super().draw_body(canvas, table)
            return
        for place in range(TOP):
            line = Box(table.x, table.y + place * FIGURE_HEIGHT, table.width, FIGURE_HEIGHT)
            if place % 2 == 0:
                canvas.rounded(INK, line)
            if place < min(len(MEDALS), len(self.record.top)):
                canvas.draw(icon("trophy", *MEDALS[place]), line.x + 5, line.y + 2)
            else:
                canvas.text(str(place + 1), line.x + 11, line.y + 3, GREY, "centre")
            if place < len(self.record.top):
                _draw_entry(canvas, line.moved(0, 3), self.record.top[place], place == 0)
            else:
                canvas.text("· · ·", line.x + 24, line.y + 3, DUSK)

    def speech(self) -> list[str]:
        top = [] if self.figures else [f"{e.initials} {e.score}" for e in self.record.top]
        return [self.heading, self._subject, *super().speech()[1:], *top]


def _draw_entry(canvas: Canvas, line: Box, entry: Entry, is_best: bool) -> None:
    colour = YELLOW.base if is_best else WHITE
    canvas.text(entry.initials, line.x + 24, line.y, colour)
    canvas.text(str(entry.score), line.right - 116, line.y, colour, "right")
    if entry.speed != FULL_SPEED:
        canvas.text(f"{entry.speed}%", line.right - 110, line.y, ORANGE.base)
    canvas.text(entry.date, line.right - 3, line.y, SILVER, "right")
