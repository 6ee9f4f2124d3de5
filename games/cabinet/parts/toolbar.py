"""The buttons that stay beside the field during a run."""

from functools import partial

from games.cabinet.requests import EndRun, OpenLobby, Pause, Play, Resume
from games.cabinet.services.session import Session
from games.core.clock import seconds
from games.engine.gfx.palette import YELLOW
from games.engine.gfx.surface import Surface
from games.engine.screen import Context, Request
from games.ui.decor import draw_button
from games.ui.menu import Menu, column
from games.ui.widgets import Button

DOUBT_TICKS = seconds(2)


class Toolbar:
    """A thumb may stray from the touch controls, so in mid-run it takes two taps to give up."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context = context
        self._session = session
        self._doubted: tuple[str, int] = ("", 0)
        """A label that has been tapped once, and the last tick on which a second tap counts."""
        endings = {"restart": Play(session.setup), "exit": OpenLobby()}
        self._pauser = Button("Pause", self._pause_or_resume, sound="pause")
        buttons = [
            Button(
                label,
                partial(self._give_up, label, endings[name]) if name in endings else self._start,
            )
            for label, name in session.setup.game.load().toolbar
        ]
        self.menu = Menu(context.speaker, column(*buttons, self._pauser))

    def _start(self) -> None:
        """Get play going at once, whether it is paused or over."""
        is_over = self._session.world.outcome
        self._context.ask(
            EndRun(Play(self._session.setup)) if is_over else Resume(counts_down=False)
        )

    def _is_doubted(self, label: str) -> bool:
        doubted, last_tick = self._doubted
        session = self._session
        return session.is_running and label == doubted and session.world.tick <= last_tick

    def _give_up(self, label: str, then: Request) -> None:
        is_by_touch = self._context.input.device == "touch"
        if self._session.is_running and is_by_touch and not self._is_doubted(label):
            self._doubted = (label, self._session.world.tick + DOUBT_TICKS)
        else:
            self._context.ask(EndRun(then))

    def _pause_or_resume(self) -> None:
        if not self._session.world.outcome:
            self._context.ask(Resume() if self._session.is_paused else Pause())

    def draw(self, surface: Surface) -> None:
        session = self._session
        for button in self.menu.buttons:
            is_down = button is self.menu.pressed
            label, ramp = button.label, session.setup.game.accent if is_down else None
            if self._is_doubted(label):
                label, ramp = "Sure?", YELLOW
            elif button is self._pauser and not session.is_running:
                label = "" if session.world.outcome else "Resume"
            if label:
                draw_button(surface, button.box, label, ramp, is_down)
