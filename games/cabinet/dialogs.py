"""The screens that open over a run: pause, stats and results."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.cabinet.decor import draw_panel
from games.cabinet.menu import Choice, MenuScene, Rows, column
from games.engine.box import Box, clamp
from games.engine.buttons import Button
from games.engine.clock import as_time, seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import GREY, SHADOW, SILVER, WHITE, YELLOW
from games.engine.host import Pointer, Status
from games.engine.stage import Size, Stage, Viewport

if TYPE_CHECKING:
    from games.cabinet.play import Play

WIDTH = 204
MARGIN = 14
HEADING_HEIGHT = 40
MASHING_TICKS = seconds(0.5)
"""For this long, the action button is taken to be left over from play."""

Figures = Sequence[tuple[str, int | str]]


class Dialog(MenuScene):
    """A heading, a sentence, some figures and a menu. The console beside it stays in use."""

    heading: str
    message = ""
    figures: Figures = ()

    def __init__(self, play: "Play", rows: Rows) -> None:
        super().__init__(play.cabinet, rows)
        self.play = play
        self._panel = Box(0, 0, 0, 0)

    def size(self, viewport: Viewport) -> Size:
        return self.play.size(viewport)

    @property
    def _message_height(self) -> int:
        return len(wrap(self.message, WIDTH - MARGIN)) * LINE_HEIGHT + 4 if self.message else 0

    def arrange(self, stage: Stage) -> None:
        self.play.arrange(stage)
        figures_height = len(self.figures) * LINE_HEIGHT + 4 if self.figures else 0
        menu_top = HEADING_HEIGHT + self._message_height + figures_height
        height = menu_top + self.menu.height(stage) + 10
        x, y = self.play.fascia.field.centre
        top = clamp(y - height // 2, 2, stage.height - height - 2)
        self._panel = Box(x - WIDTH // 2, top, WIDTH, height)
        self.menu.arrange(stage, self._panel.x + MARGIN, top + menu_top, WIDTH - 2 * MARGIN)

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        if not self._panel.contains(pointer.x, pointer.y):
            self.play.fascia.console.on_pointer(pointer)

    def draw(self, canvas: Canvas) -> None:
        accent, panel = self.play.run.setup.game.accent, self._panel
        self.play.draw_game(canvas)
        canvas.fill(SHADOW, self.play.fascia.field)
        self.play.fascia.draw_console(canvas)
        draw_panel(canvas, panel, accent)
        face = (WHITE, accent.light, accent.light, accent.base, accent.base)
        canvas.centre(logo(self.heading, 2, face, accent.deep), panel.centre[0], panel.y + 21)
        y = panel.y + HEADING_HEIGHT
        if self.message:
            canvas.paragraph(self.message, Box(panel.x + MARGIN // 2, y, WIDTH - MARGIN, 0), SILVER)
        y += self._message_height
        for label, value in self.figures:
            is_news = label.startswith("★")
            canvas.text(label, panel.x + MARGIN + 2, y, YELLOW.base if is_news else GREY)
            canvas.text(str(value), panel.right - MARGIN - 2, y, WHITE, "right")
            y += LINE_HEIGHT
        self.menu.draw(canvas, accent, self.tick)

    def leave(self) -> None:
        self.cabinet.open_title(self.play.run.setup)

    def tune(self) -> None:
        return None

    def status(self) -> Status:
        return self.play.status()


class Pause(Dialog):
    name = "pause"
    heading = "Paused"

    def __init__(self, play: "Play") -> None:
        choices = [
            Choice("Resume", play.resume),
            Choice("Stats", lambda: play.cabinet.push(Stats(play))),
            Choice("Exit", self.leave, sound="back"),
        ]
        super().__init__(play, column(*choices))

    def back(self) -> None:
        self.play.resume()


class Stats(Dialog):
    name = "stats"
    heading = "Stats"

    def __init__(self, play: "Play") -> None:
        super().__init__(play, column(Choice("Back", self.back, sound="back")))
        world, record = play.run.world, play.record_before
        self.figures = (
            ("Level", world.level),
            ("Score", world.score),
            ("Highest level", max(world.level, record.level)),
            ("Highest score", max(world.score, record.score)),
            ("Games played", record.plays + 1),
            ("Games won", record.wins),
            ("Time played", as_time(record.ticks + world.tick)),
        )


class Results(Dialog):
    name = "results"

    def __init__(self, play: "Play") -> None:
        choices = [
            Choice("Play again", play.restart, sound="start"),
            Choice("Exit", self.leave, sound="back"),
        ]
        super().__init__(play, column(*choices))
        world, best = play.run.world, play.record_before.score
        has_won, is_record = world.outcome == "won", world.score > best
        self.heading = "You win!" if has_won else "Game over"
        self.message = play.view.verdict()
        self.figures = (
            ("Score", world.score),
            ("★ New best", world.score) if is_record else ("Best", best),
            ("Time", as_time(world.tick)),
        )
        jingle = "win" if has_won else "record" if is_record else "lose"
        self.cabinet.speaker.play(f"cabinet/{jingle}")

    def back(self) -> None:
        self.leave()

    def on_press(self, button: Button) -> None:
        if self.tick >= MASHING_TICKS or button in (Button.CONFIRM, Button.PAUSE):
            super().on_press(button)

    def update(self) -> None:
        super().update()
        self.play.view.update()
