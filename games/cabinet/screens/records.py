"""The top ten and the lifetime stats of one game and mode."""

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
from games.ui.widgets import Button

MEDALS = (YELLOW.base, SILVER, ORANGE.dark)


class RecordsScreen(GamePanel):
    name = "records"
    heading = "Top ten"
    widest = 250

    def __init__(self, context: Context, saves: Saves, setup: Setup) -> None:
        self._turner = Button("Lifetime", self._turn, "move")
        self._saves = saves
        self._setup = setup
        row = [self._turner, Button("Initials", self._sign), Button("Back", self.back, "back")]
        super().__init__(context, setup.game, [row])
        self.message = (
            f"{setup.game.title}, {'your level' if setup.level else setup.mode_name.title()}"
        )
        self.record = saves.record(setup)

    def on_show(self) -> None:
        super().on_show()
        self.record = self._saves.record(self._setup)

    def _sign(self) -> None:
        """New initials go on the latest line."""
        latest = max(self.record.top, key=lambda entry: entry.stamp, default=None)
        self.context.ask(OpenInitials(self._setup, latest))

    def _turn(self) -> None:
        record, totals = self.record, self.record.totals
        self.heading, self._turner.label = self._turner.label, self.heading
        lifetime = (
            ("Games played", totals.plays),
            ("Games won", totals.wins),
            ("Highest score", record.score),
            ("Average score", totals.points // max(totals.plays, 1)),
            ("Points in all", totals.points),
            ("Highest level", record.level),
            ("Time played", as_time(totals.ticks)),
        )
        self.figures = () if self.figures else lifetime

    def body_height(self) -> int:
        return (TOP + 1) * LINE_HEIGHT + 6

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        super().draw_body(canvas, body)
        if self.figures:
            return
        for place in range(TOP):
            line = Box(body.x, body.y + (place + 1) * LINE_HEIGHT + 3, body.width, LINE_HEIGHT)
            if place % 2 == 0:
                canvas.fill(INK, line.moved(0, -2))
            has_medal = place < min(len(MEDALS), len(self.record.top))
            rank, colour = ("★", MEDALS[place]) if has_medal else (str(place + 1), GREY)
            canvas.text(rank, line.x + 16, line.y, colour, "right")
            if place < len(self.record.top):
                _draw_entry(canvas, line, self.record.top[place], WHITE if place else YELLOW.base)
            else:
                canvas.text("· · ·", line.x + 24, line.y, DUSK)

    def speech(self) -> list[str]:
        top = [] if self.figures else [f"{e.initials} {e.score}" for e in self.record.top]
        *before, focus = super().speech()
        return [*before, *top, focus]


def _draw_entry(canvas: Canvas, line: Box, entry: Entry, colour: str) -> None:
    canvas.text(entry.initials, line.x + 24, line.y, colour)
    canvas.text(str(entry.score), line.right - 116, line.y, colour, "right")
    if entry.speed != FULL_SPEED:
        canvas.text(f"{entry.speed}%", line.right - 110, line.y, ORANGE.base)
    canvas.text(entry.date, line.right - 3, line.y, SILVER, "right")
