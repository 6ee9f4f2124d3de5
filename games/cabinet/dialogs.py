"""The screens that open over a run: pause, stats and results."""

from typing import TYPE_CHECKING

from games.cabinet.menu import Choice, Rows, column
from games.cabinet.panel import Panel
from games.cabinet.records import Initials
from games.engine.buttons import Button
from games.engine.clock import as_time, seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SHADOW
from games.engine.host import Pointer
from games.engine.run import FULL_SPEED
from games.engine.stage import Size, Stage, Viewport

if TYPE_CHECKING:
    from games.cabinet.play import Play

MASHING_TICKS = seconds(0.5)
"""For this long, a press or a tap is taken to be left over from play."""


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

    def leave(self) -> None:
        self.cabinet.open_title(self.play.run.setup)

    def tune(self) -> None:
        return None


class Pause(Dialog):
    name = "pause"
    heading = "Paused"

    def __init__(self, play: "Play") -> None:
        rows = column(
            Choice("Resume", play.resume),
            Choice("Stats", lambda: play.cabinet.push(Stats(play))),
            Choice("Exit", self.leave, sound="back"),
        )
        super().__init__(play, rows)
        self.message = play.cabinet.hint(play.run.setup.mode.handling.hint)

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
        self._signer = Choice("", self._ask_initials)
        rows = column(
            Choice("Play again", play.restart, sound="start"),
            *([self._signer] if play.entry else []),
            Choice("Exit", self.leave, sound="back"),
        )
        super().__init__(play, rows)
        run, world, best = play.run, play.run.world, play.record_before.score
        has_won, is_record = world.outcome == "won", world.score > best
        self.heading = "You win!" if has_won else "Game over"
        self.message = play.view.verdict()
        self.figures = (
            ("Score" if run.speed == FULL_SPEED else f"Score at {run.speed}% speed", world.score),
            ("★ New best", world.score) if is_record else ("Best", best),
            ("Time", as_time(world.tick)),
        )
        self._relabel()
        jingle = "win" if has_won else "record" if is_record else "lose"
        self.cabinet.speaker.play(f"cabinet/{jingle}")

    def _ask_initials(self) -> None:
        self.cabinet.push(Initials(self.cabinet, self.play.run.setup, self._sign))

    def _sign(self, initials: str) -> None:
        assert self.play.entry
        self.play.entry = self.play.entry._replace(initials=initials)
        self.cabinet.saves.sign(self.play.run.setup, self.play.entry)
        self._relabel()

    def _relabel(self) -> None:
        if entry := self.play.entry:
            self._signer.label = f"Top ten as {entry.initials}…"

    def back(self) -> None:
        self.leave()

    def on_key(self, code: str) -> bool:
        in_play = self.cabinet.bindings.button(code, in_menu=False)
        return self.tick < MASHING_TICKS and in_play not in (Button.CONFIRM, Button.PAUSE)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.tick >= MASHING_TICKS or pointer.finger is None:
            super().on_pointer(pointer)

    def update(self) -> None:
        super().update()
        self.play.view.update()
