"""The top ten and the lifetime stats of one game and mode, and the signing of a new entry."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.saves.document import TOP, Entry
from games.cabinet.widgets.menu import Choice
from games.cabinet.widgets.panel import GamePanel
from games.core.box import Box
from games.core.clock import as_time
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import DUSK, GREY, INK, ORANGE, SILVER, WHITE, YELLOW
from games.engine.run import FULL_SPEED, Setup
from games.engine.stage import Stage

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
INITIALS = 3
MEDALS = (YELLOW.base, SILVER, ORANGE.dark)


class Records(GamePanel):
    name = "records"
    heading = "Top ten"
    widest = 250

    def __init__(self, cabinet: "Cabinet", setup: Setup) -> None:
        self._turner = Choice("Lifetime", self._turn, "move")
        super().__init__(cabinet, setup.game, [[self._turner, Choice("Back", self.back, "back")]])
        cabinet.saves.refresh()
        self.message = (
            f"{setup.game.title}, {'your level' if setup.level else setup.mode_name.title()}"
        )
        self.record = cabinet.saves.record(setup)

    def _turn(self) -> None:
        record = self.record
        self.heading, self._turner.label = self._turner.label, self.heading
        lifetime = (
            ("Games played", record.plays),
            ("Games won", record.wins),
            ("Highest score", record.score),
            ("Average score", record.points // max(record.plays, 1)),
            ("Points in all", record.points),
            ("Highest level", record.level),
            ("Time played", as_time(record.ticks)),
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


class Initials(GamePanel):
    """Letters are picked from a grid, or typed."""

    name = "initials"
    heading = "Initials"
    widest = 300

    def __init__(self, cabinet: "Cabinet", setup: Setup, on_done: Callable[[str], None]) -> None:
        letters = [Choice(letter, partial(self._add, letter), "move") for letter in LETTERS]
        self._done = Choice("OK", self._finish)
        super().__init__(
            cabinet, setup.game, [[*letters, Choice("←", self._erase, "back"), self._done]]
        )
        self.typed = ""
        self._on_done = on_done

    def _add(self, letter: str) -> None:
        self.typed = self.typed[: INITIALS - 1] + letter
        if len(self.typed) == INITIALS:
            self.menu.focus = self._done

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def _finish(self) -> None:
        self.cabinet.pop()
        if self.typed:
            self._on_done(self.typed)

    def on_key(self, code: str) -> bool:
        if code == "Backspace":
            self._erase()
        elif code.startswith("Key"):
            self._add(code[-1])
            self.menu.focus = self._done
        else:
            return False
        self.cabinet.speaker.play("cabinet/move")
        return True

    def arrange(self, stage: Stage) -> None:
        self.menu.flow(7 if stage.width > self.widest else 6)
        super().arrange(stage)

    def body_height(self) -> int:
        return 36

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        for place in range(INITIALS):
            x = body.centre[0] + 26 * (place - 1)
            is_next = place == len(self.typed)
            canvas.fill(WHITE if is_next else DUSK, Box(x - 10, body.y + 27, 20, 2))
            if place < len(self.typed):
                canvas.stand(logo(self.typed[place], 2, "6YYy", "o"), x, body.y + 25)

    def speech(self) -> list[str]:
        return [self.heading, self.typed, self.menu.focus.label]
