"""The buttons that stay beside the field during a run."""

from games.cabinet.requests import EndRun, OpenLobby, Pause, Play, Resume
from games.cabinet.services.session import Session
from games.engine.gfx.surface import Surface
from games.engine.screen import Context
from games.ui.menu import Menu, column
from games.ui.widgets import Button


class Toolbar:
    def __init__(self, context: Context, session: Session) -> None:
        self._context = context
        self._session = session
        acts = {
            "start": self._start,
            "restart": context.asking(EndRun(Play(session.setup), "Start again")),
            "exit": context.asking(EndRun(OpenLobby())),
        }
        self._pauser = Button("Pause", self._pause_or_resume, sound="pause")
        buttons = [Button(label, acts[name]) for label, name in session.setup.game.load().toolbar]
        self.menu = Menu(context.speaker, column(*buttons, self._pauser))

    @property
    def for_pause_menu(self) -> list[Button]:
        """The game's own buttons that are not on show, but for those that every pause menu has."""
        if self._context.input.device != "touch":
            return []
        restart = self._context.asking(EndRun(Play(self._session.setup), "Start again"))
        toolbar = self._session.setup.game.load().toolbar
        return [
            Button(label, restart, icon="restart") for label, name in toolbar if name == "restart"
        ]

    def _start(self) -> None:
        """Get play going at once, whether it is paused or over."""
        is_over = self._session.world.outcome
        self._context.ask(
            EndRun(Play(self._session.setup)) if is_over else Resume(counts_down=False)
        )

    def _pause_or_resume(self) -> None:
        if not self._session.world.outcome:
            self._context.ask(Resume() if self._session.is_paused else Pause())

    def draw(self, surface: Surface) -> None:
        session = self._session
        for button in self.menu.buttons:
            is_down = button is self.menu.pressed
            label = button.label
            if button is self._pauser and not session.is_running:
                label = "" if session.world.outcome else "Resume"
            if label:
                button.text = label
                button.draw(surface, session.setup.game.accent, False, is_down)
