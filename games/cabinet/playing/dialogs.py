"""The panels that open over a run."""

from typing import TYPE_CHECKING

from games.cabinet.front.settings import Settings
from games.cabinet.widgets.menu import Choice, Rows, column
from games.cabinet.widgets.panel import Panel
from games.core.clock import as_time
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SHADOW
from games.engine.host import Pointer
from games.engine.stage import Size, Stage, Viewport

if TYPE_CHECKING:
    from games.cabinet.playing.play import Play


class Dialog(Panel):
    """A panel over the field. The console beside it stays in use."""

    widest = 208

    def __init__(self, play: "Play", rows: Rows) -> None:
        super().__init__(play.cabinet, play.run.setup.game.accent, rows)
        self.play = play

    def size(self, viewport: Viewport) -> Size:
        return self.play.size(viewport)

    def arrange(self, stage: Stage) -> None:
        self.play.arrange(stage)
        self.arrange_around(stage, *self.play.fascia.field.centre)

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        if not self.panel.contains(pointer.x, pointer.y):
            self.play.fascia.console.on_pointer(pointer)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.play.draw_game(canvas)
        canvas.fill(SHADOW, self.play.fascia.field)

    def tune(self) -> None:
        return None


class Pause(Dialog):
    name = "pause"
    heading = "Paused"

    def __init__(self, play: "Play") -> None:
        stats = Choice("Stats", lambda: play.cabinet.push(Stats(play)))
        rows = [
            [Choice("Resume", play.resume)],
            [stats, Choice("Settings", lambda: play.cabinet.open(Settings))],
            [Choice("Exit", play.exit_to_title, sound="back")],
        ]
        super().__init__(play, rows)

    def arrange(self, stage: Stage) -> None:
        self.message = self.play.hint()
        super().arrange(stage)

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
