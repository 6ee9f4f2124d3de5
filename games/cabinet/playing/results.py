"""The screen at the end of a run."""

from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.front.records import Initials
from games.cabinet.playing.dialogs import Dialog
from games.cabinet.sharing.share import Share
from games.cabinet.widgets.menu import Choice
from games.core.box import Box
from games.core.clock import as_time, seconds
from games.engine.actions import Action
from games.engine.effects import Effects
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import YELLOW
from games.engine.host import Pointer
from games.engine.run import FULL_SPEED

if TYPE_CHECKING:
    from games.cabinet.playing.play import Play

MASHING_TICKS = seconds(0.5)
"""For this long, a press or a tap is taken to be left over from play."""
CONFETTI_TICKS = seconds(2)
SCORE_HEIGHT = 24
SECOND_CHANCE_TICKS = seconds(3)


class Results(Dialog):
    name = "results"

    def __init__(self, play: "Play") -> None:
        cabinet, run, world = play.cabinet, play.run, play.run.world
        self._signer = Choice("", partial(cabinet.open, Initials, run.setup, self._sign))
        last_row = [Choice("Exit", self.back, sound="back")]
        if play.entry:
            last_row.insert(0, self._signer)
        if run.setup.is_practice:
            last_row.insert(0, Choice("Rewind", self._rewind))
        sharing = [
            Choice("Share", partial(cabinet.open, Share, run.recording, world.score)),
            Choice("Watch", partial(cabinet.open_replay, run.recording)),
        ]
        super().__init__(play, [[Choice("Play again", play.restart, "start")], sharing, last_row])
        has_won = world.outcome == "won"
        self.heading = "You win!" if has_won else "Game over"
        self.message = play.view.verdict()
        self._confetti = Effects()
        self._confetti.is_calm = cabinet.is_calm or not (has_won or self._is_record)
        self._relabel()
        jingle = "win" if has_won else "record" if self._is_record else "lose"
        cabinet.speaker.play(f"cabinet/{jingle}")

    @property
    def _is_record(self) -> bool:
        run = self.play.run
        return run.world.score > self.play.record_before.score and not run.setup.is_practice

    def _relabel(self) -> None:
        play, run = self.play, self.play.run
        best, gain = play.record_before.score, run.world.score - play.record_before.score
        first = ("★ New best", f"+{gain}") if self._is_record else ("Best", best)
        self.figures = [first, self._last_figure()]
        top = self.cabinet.saves.record(run.setup).top
        marks = [f"No. {top.index(play.entry) + 1}"] if play.entry and play.entry in top else []
        self._mark = f"At {run.speed}%" if run.speed != FULL_SPEED else "".join(marks)
        if play.entry:
            self._signer.label = f"Initials: {play.entry.initials}"

    def _last_figure(self) -> tuple[str, int | str]:
        rival, setup, world = self.play.rival, self.play.run.setup, self.play.run.world
        if rival and not rival.timeline.is_over:
            return "Rival", "…"
        target = rival.score if rival else setup.to_beat
        if target is not None:
            return ("★ You beat" if world.score > target else "To beat"), target
        if setup.daily is not None:
            return "★ Days in a row", self.cabinet.saves.streak(setup.game).length
        return "Time", as_time(world.tick)

    def body_height(self) -> int:
        return SCORE_HEIGHT + super().body_height()

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        score = logo(str(self.play.run.world.score), 2, "6YYyO", "r")
        canvas.centre(score, body.centre[0], body.y + 8)
        canvas.text(self._mark, body.right, body.y + 4, YELLOW.base, "right")
        super().draw_body(canvas, body.moved(0, SCORE_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def speech(self) -> list[str]:
        heading, message, *rest = super().speech()
        return [heading, message, f"Score {self.play.run.world.score}", self._mark, *rest]

    def _sign(self, initials: str) -> None:
        assert self.play.entry
        self.play.entry = self.play.entry._replace(initials=initials)
        self.cabinet.saves.sign(self.play.run.setup, self.play.entry)
        self._relabel()

    def _rewind(self) -> None:
        self.play.rewind(SECOND_CHANCE_TICKS)
        self.play.resume()

    def back(self) -> None:
        self.play.exit_to_title()

    def on_key(self, code: str) -> bool:
        in_play = self.cabinet.bindings.button(code, in_menu=False)
        if in_play is Action.REWIND and self.play.run.setup.is_practice:
            self._rewind()
            return True
        return self.tick < MASHING_TICKS and in_play not in (Action.CONFIRM, Action.PAUSE)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.tick >= MASHING_TICKS or pointer.finger is None:
            super().on_pointer(pointer)

    def update(self) -> None:
        super().update()
        self.play.view.update()
        self._confetti.update()
        if self.tick < CONFETTI_TICKS and self.tick % 12 == 1:
            x = self.panel.x + self.tick * 37 % self.panel.width
            self._confetti.burst(x, self.panel.y + 12, "YPLk6R", count=18)
        if (rival := self.play.rival) and not rival.timeline.is_over:
            rival.hurry_to_the_end()
            self._relabel()
