"""The buttons that stay beside the field during a run."""

from games.cabinet.requests import EndRun, OpenLobby, Pause, Play, Resume
from games.cabinet.services.session import Session
from games.engine.gfx.surface import Surface
from games.engine.screen import Context
from games.ui.menu import Menu, column
from games.ui.widgets import Button


class Toolbar:
    """Pause, and the game's own buttons. A thumb could hit those, so by touch they are put away."""

    def __init__(self, context: Context, session: Session) -> None:
        self._context = context
        self._session = session
        self._acts = {
            "start": self._start,
            "restart": context.asking(EndRun(Play(session.setup), "Start again")),
            "exit": context.asking(EndRun(None if session.setup.is_trial else OpenLobby())),
        }
        self._commands = session.setup.game.load().toolbar
        self._own = [self._new_button(label, name) for label, name in self._commands]
        self.pauser = Button("Pause", self._pause_or_resume, "pause", "pause", "icon")
        self._menu = Menu(context.speaker, column(self.pauser, *self._own))

    def _new_button(self, label: str, name: str) -> Button:
        return Button(label, self._acts[name], icon="play" if name == "start" else name)

    @property
    def on_show(self) -> list[Button]:
        """The game's own buttons that are beside the field now."""
        return [] if self._context.input.is_by_touch else self._own

    @property
    def menu(self) -> Menu:
        """The buttons that can be pressed now. A game that is over cannot be paused."""
        self._menu.buttons = [self.pauser] * (not self._session.is_over) + self.on_show
        return self._menu

    @property
    def for_pause_menu(self) -> list[Button]:
        """The game's own buttons that are not on show, but for those that every pause menu has."""
        hidden = () if self.on_show else self._commands
        return [self._new_button(label, name) for label, name in hidden if name == "restart"]

    def _start(self) -> None:
        """Get play going at once, whether it is paused or over."""
        is_over = self._session.is_over
        self._context.ask(
            EndRun(Play(self._session.setup)) if is_over else Resume(counts_down=False)
        )

    def _pause_or_resume(self) -> None:
        self._context.ask(Resume() if self._session.is_paused else Pause())

    def draw(self, surface: Surface) -> None:
        self.pauser.icon = "play" if self._session.is_paused else "pause"
        self.menu.draw(surface, self._session.setup.game.accent, shows_focus=False)
