"""Decides which screen follows which, what the address bar shows, and Back."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from games.cabinet import requests
from games.cabinet.inbox import Inbox
from games.cabinet.screens.lobby import LobbyScreen
from games.cabinet.services.bundle import Services
from games.cabinet.services.links import read_editing
from games.cabinet.setup import Setup
from games.cabinet.stack import Stack
from games.core.errors import CoinlessError
from games.engine.game import Game
from games.engine.host import Host
from games.engine.screen import Back, Context, Request, Screen

if TYPE_CHECKING:
    from games.cabinet.visits import Visits


class Router:
    """Keeps a stack of screens with the lobby at its foot, so that Back retraces each step."""

    def __init__(self, host: Host, games: Sequence[Game], services: Services, inbox: Inbox) -> None:
        self._stack = Stack(services.input, inbox)
        self._host = host
        self._games = games
        self._services = services
        self._inbox = inbox
        self._context = Context(self.ask, services.speaker, services.input)
        self._postponed: Callable[[], None] | None = None
        self._address = ("", 0)
        self._addressed: list[Screen] = []
        self._lobby = LobbyScreen(
            self._context, services.saves, services.settings, services.waiting_runs, games
        )
        self._stack.replace([self._lobby])

    @property
    def screens(self) -> list[Screen]:
        return self._stack.screens

    @property
    def _is_in_lobby(self) -> bool:
        return self.screens[-1] is self._lobby

    @property
    def setup(self) -> Setup | None:
        """The game and mode that the player is at. It is None in the lobby."""
        return None if self._is_in_lobby else self._visits.setup

    def ask(self, request: Request) -> None:
        """Do what a screen, a link or a file asks for."""
        match request:
            case requests.OpenLobby():
                self._stack.replace([self._lobby])
            case requests.Quit():
                self._host.quit()
            case Back():
                if not self._is_in_lobby:
                    self._visits.go_back()
            case requests.InRun() | requests.InMatch():
                self._in_play(request)
            case requests.Visit() as visit:
                self.with_games(lambda: self._visits.answer(visit))
            case _:
                self.with_games(partial(self._open_panel, request))

    # These three import screens that the site downloads with the games, after the lobby.

    @cached_property
    def _visits(self) -> "Visits":
        from games.cabinet.visits import Visits

        return Visits(
            self._stack, self._context, self._services, self._inbox, self._lobby, self._games
        )

    def _in_play(self, request: requests.InRun | requests.InMatch) -> None:
        from games.cabinet.in_play import InPlay

        in_play = InPlay(self._stack, self._context, self._services)
        if isinstance(request, requests.InRun):
            in_play.answer_run(request)
        else:
            in_play.answer_match(request)

    def _open_panel(self, request: Request) -> None:
        from games.cabinet.panels import open_panel

        try:
            panel = open_panel(request, self._context, self._services, self._inbox)
        except CoinlessError as error:
            subject = "level" if isinstance(request, requests.InWorkshop) else "screen"
            self._services.notices.alert(f"That {subject} cannot be opened: {error}.")
        else:
            # Back from the editor skips the choice of what a new level starts from.
            self._stack.replace([*(s for s in self.screens if s.name != "new-level"), panel])

    def follow(self, fragment: str) -> None:
        """Go where an address leads. The editor's own leads back to it after a reload."""
        self.ask(request := self._inbox.follow(fragment))
        level_id = read_editing(fragment)
        if level_id and isinstance(request, requests.OpenTitle):
            self._reopen_editor(request.setup, level_id)

    def _reopen_editor(self, setup: Setup, level_id: str) -> None:
        if setup.game.load().workshop:
            self.ask(requests.OpenWorkshop(setup))
            if any(level.id == level_id for level in self._services.my_levels.of(setup.game.name)):
                self.ask(requests.Edit(setup.game, level_id))

    def go_back_to(self, depth: int) -> None:
        """Follow the browser's Back. A run that is left this way waits."""
        steps = [at for at, screen in enumerate(self.screens) if screen.is_step]
        self.forget_address()
        if depth < len(steps):
            self._stack.replace(self.screens[: steps[depth]])

    def pause(self) -> None:
        """Pause the run on top, if there is one."""
        if not self._is_in_lobby:
            self._visits.pause()

    def close(self) -> None:
        for screen in self.screens:
            screen.on_leave()

    def with_games(self, action: Callable[[], None]) -> None:
        """Do something that needs the games' own code: now, or as soon as that has come."""
        self._postponed = None
        if self._host.has_games():
            action()
        else:
            self._postponed = action

    def update(self) -> None:
        if self._postponed:
            self._services.notices.show("" if self._host.has_games() else "Loading the games…")
            self.with_games(self._postponed)
        elif self.screens[-1].is_menu or self._addressed is not self.screens:
            self._addressed = self.screens  # In play, only a change of screens changes the address.
            self._show_address()

    def forget_address(self) -> None:
        """The player has changed the address, so the next one must be shown whatever it is."""
        self._address, self._addressed = ("", -1), []

    def show_demo(self) -> None:
        self._visits.show_demo()

    def _show_address(self) -> None:
        fragment = next(filter(None, (screen.address for screen in reversed(self.screens))), "")
        address = (fragment, sum(screen.is_step for screen in self.screens))
        if address != self._address:
            self._address = address
            self._host.set_address(*address)
