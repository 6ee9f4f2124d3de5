"""The screen at the end of a run."""

from games.cabinet.parts.dialog import Dialog
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.requests import EndRun, OpenInitials, OpenShare, Play, Resume, Watch
from games.cabinet.services.daily import streak_on
from games.cabinet.services.saves.store import Saves
from games.core.box import Box
from games.core.clock import as_time, seconds
from games.core.run import FULL_SPEED
from games.engine.actions import Action
from games.engine.effects import Effects
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import YELLOW
from games.engine.host import Key
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import button_height, dealt
from games.ui.widgets import Button

CONFETTI_TICKS = seconds(2)
LEAST_PRAISED_TICKS = seconds(30)
SCORE_HEIGHT = 24
LOW_STAGE_ROWS = 8
SECOND_CHANCE_TICKS = seconds(3)
FIRST_REWIND_TICKS = seconds(1)


class ResultsScreen(Dialog):
    name = "results"
    is_unasked = True

    def __init__(self, context: Context, saves: Saves, area: PlayArea) -> None:
        self._saves = saves
        self._session = session = area.session
        asking, setup, view = context.asking, session.setup, area.playback.view
        self._signer = Button(
            "", lambda: context.ask(OpenInitials(setup, session.entry)), icon="pen"
        )
        last_row = [Button("Exit", self.back, "back", "exit")]
        if session.entry:
            last_row.insert(0, self._signer)
        if setup.is_practice:
            last_row.insert(0, Button("Rewind", self._rewind, icon="rewind"))
        again = Button("Play again", asking(EndRun(Play(setup))), "start", "restart", "primary")
        sharing = [
            Button("Share", asking(OpenShare()), icon="share"),
            Button("Watch", asking(Watch(setup, session.run.recording)), icon="eye"),
        ]
        super().__init__(context, area, [[again], sharing, last_row])
        has_won = session.world.outcome == "won"
        self.heading = "You win!" if has_won else "Game over"
        self.message = view.verdict()
        # A best that took a few seconds deserves no confetti.
        is_earned = has_won or (self._is_record and session.world.tick >= LEAST_PRAISED_TICKS)
        self._confetti = Effects()
        self._confetti.is_calm = view.effects.is_calm or not is_earned
        self._relabel()
        jingle = "win" if has_won else "record" if is_earned else "lose"
        context.speaker.play(f"cabinet/{jingle}")

    @property
    def _is_record(self) -> bool:
        session = self._session
        return session.world.score > session.record_before.score and session.counts

    def _relabel(self) -> None:
        session, entry = self._session, self._session.entry
        best, speed = session.record_before.score, session.run.recording.speed
        gain = session.world.score - best
        first = ("★ New best", f"+{gain}") if self._is_record else ("Best", best)
        self.figures = [first, self._last_figure()]
        top = self._saves.record(session.setup).top
        rank = f"No. {top.index(entry) + 1}" if entry and entry in top else ""
        self._mark = f"At {speed}%" if speed != FULL_SPEED else rank
        if entry:
            self._signer.label, self._signer.text = f"Initials: {entry.initials}", entry.initials

    def _last_figure(self) -> tuple[str, int | str]:
        rival, setup, world = self._session.rival, self._session.setup, self._session.world
        if rival and not rival.is_over:
            return "Rival", "…"
        target = rival.world.score if rival else setup.to_beat
        if target is not None:
            return ("★ You beat" if world.score > target else "To beat"), target
        if setup.daily is not None:
            return "★ Days in a row", streak_on(setup.daily, self._saves.days_played(setup.game))
        return "Time", as_time(world.tick)

    def arrange(self, stage: Stage) -> None:
        self._relabel()
        super().arrange(stage)

    def lay_out(self, stage: Stage) -> int:
        """On a low stage, the lesser buttons share one row."""
        is_low = stage.height < LOW_STAGE_ROWS * button_height(stage)
        again, *others = self.menu.buttons
        self.widest = min(300, max(self.area.field.width, 256)) if is_low else 224
        self.set_rows([[again], *dealt(others, len(others) if is_low else 2)])
        return super().lay_out(stage)

    def body_height(self) -> int:
        return SCORE_HEIGHT + super().body_height()

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        score = logo(str(self._session.world.score), 2, "6YYyO", "r")
        canvas.centre(score, body.centre[0], body.y + 8)
        canvas.text(self._mark, body.right, body.y + 4, YELLOW.base, "right")
        super().draw_body(canvas, body.moved(0, SCORE_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas)

    def speech(self) -> list[str]:
        heading, message, *rest = super().speech()
        return [heading, message, f"Score {self._session.world.score}", self._mark, *rest]

    def _rewind(self, ticks: int = SECOND_CHANCE_TICKS) -> None:
        self.area.rewind(ticks)
        self._session.is_paused = True
        self.context.ask(Resume())

    def back(self) -> None:
        self.context.ask(EndRun())

    def on_key(self, key: Key) -> bool:
        """The rewind key takes the run back into play, and goes on rewinding while it is held."""
        input_ = self.context.input
        is_rewind = input_.bindings.action(key.code, in_menu=False) is Action.REWIND
        if is_rewind and self._session.setup.is_practice:
            self._rewind(FIRST_REWIND_TICKS)
            input_.held[key.code] = Action.REWIND
        return is_rewind

    def update(self) -> None:
        super().update()
        self.area.advance()
        self._confetti.update()
        if self.tick < CONFETTI_TICKS and self.tick % 12 == 1:
            x = self.panel.x + self.tick * 37 % self.panel.width
            self._confetti.burst(x, self.panel.y + 12, "YPLk6R", count=18)
        if (rival := self._session.rival) and not rival.is_over:
            rival.seek(rival.length)
            rival.catch_up()
            self._relabel()
