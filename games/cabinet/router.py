"""The one place that knows which screen follows which, and what the address bar shows."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cabinet import requests
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.screens.customize import CustomizeScreen
from games.cabinet.screens.daily import DailyScreen
from games.cabinet.screens.demo import DemoScreen
from games.cabinet.screens.initials import InitialsScreen
from games.cabinet.screens.instructions import InstructionsScreen
from games.cabinet.screens.lobby import LobbyScreen
from games.cabinet.screens.more import MoreScreen
from games.cabinet.screens.pause import PauseScreen
from games.cabinet.screens.play import PlayScreen
from games.cabinet.screens.rebinding import RebindingScreen
from games.cabinet.screens.records import RecordsScreen
from games.cabinet.screens.replay import ReplayScreen
from games.cabinet.screens.results import ResultsScreen
from games.cabinet.screens.resuming import ResumingScreen
from games.cabinet.screens.settings import SettingsScreen
from games.cabinet.screens.share import ShareScreen
from games.cabinet.screens.stats import StatsScreen
from games.cabinet.screens.title import TitleScreen
from games.cabinet.services.bundle import Services
from games.cabinet.services.links import write_link
from games.cabinet.services.session import Session
from games.cabinet.services.settings import SPEED
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError
from games.core.run import Run
from games.core.timeline import Timeline
from games.engine.game import Game
from games.engine.host import Host
from games.engine.screen import Back, Context, Request, Screen


class Router:
    """Keeps a stack of screens. The lowest is a place: the lobby, a title, a run or a replay."""

    def __init__(self, host: Host, games: Sequence[Game], services: Services) -> None:
        self.screens: list[Screen] = []
        self.setup: Setup | None = None
        """The game and mode that the player is at. It is None in the lobby."""
        self._host = host
        self._games = games
        self._services = services
        self._context = Context(self.ask, services.speaker, services.input)
        self._last_game = games[0]
        self._postponed: Callable[[], None] | None = None
        self._restack([self._lobby()])

    def ask(self, request: Request) -> None:
        """Do what a screen, a link or a file asks for."""
        if isinstance(request, Back):
            self._restack(self.screens[:-1])
        elif isinstance(request, requests.Visit):
            self._visit(request)
        elif isinstance(request, requests.InRun):
            self._in_run(request)
        else:
            self._restack([*self.screens, self._panel(request)])

    def close(self) -> None:
        self._restack([])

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

    def show_demo(self) -> None:
        """An idle title shows its own game, and an idle lobby all of them from the chosen one."""
        top, games = self.screens[-1], self._games
        if isinstance(top, TitleScreen):
            self.ask(requests.ShowDemo([top.setup]))
        elif isinstance(top, LobbyScreen):
            first = games.index(top.chosen or games[0])
            setups = map(self._services.settings.last_setup, [*games[first:], *games[:first]])
            self.ask(requests.ShowDemo(list(setups)))

    def _restack(self, screens: list[Screen]) -> None:
        for screen in self.screens:
            if screen not in screens:
                screen.on_leave()
        self.screens = screens
        self._services.input.held.clear()  # The key that left one screen must not act in the next.

    def _visit(self, request: requests.Visit) -> None:
        """Leave every screen for another place."""
        context, services = self._context, self._services
        match request:
            case requests.OpenLobby():
                self._arrive(None, self._lobby)
            case requests.OpenGame(game):
                last_setup = services.settings.last_setup
                self.with_games(lambda: self.ask(requests.OpenTitle(last_setup(game))))
            case requests.OpenTitle(setup):
                self._arrive(setup, partial(self._title, setup))
            case requests.Play(setup):
                run = setup.new_run(services.settings.percent(SPEED))
                self._arrive(setup, partial(self._play, setup, run))
            case requests.Continue(game):
                self.with_games(partial(self._continue, game))
            case requests.PlayOn(setup, run, rival):
                self._arrive(setup, partial(self._play, setup, run, rival))
                self.ask(requests.Pause())
            case requests.Watch(setup, recording, fragment):
                replay = partial(ReplayScreen, context, services.settings, setup, recording)
                self._arrive(setup, replay, fragment)

    def _arrive(self, setup: Setup | None, make: Callable[[], Screen], fragment: str = "") -> None:
        self.close()  # First, so that the next screen can offer to continue a run that is left.
        self.setup = setup and setup.plain()
        self._last_game = setup.game if setup else self._last_game
        self._restack([make()])
        self._host.set_address(fragment or (write_link(self.setup) if self.setup else ""))

    def _lobby(self) -> Screen:
        saves, waiting_runs = self._services.saves, self._services.waiting_runs
        return LobbyScreen(self._context, saves, waiting_runs, self._games, self._last_game)

    def _title(self, setup: Setup) -> Screen:
        use = self._services
        return TitleScreen(
            self._context, use.saves, use.settings, use.waiting_runs, use.sharing, setup
        )

    def _play(self, setup: Setup, run: Run, rival: Timeline | None = None) -> Screen:
        services = self._services
        session = Session(services.saves, services.waiting_runs, setup, run, rival)
        return PlayScreen(self._context, PlayArea(self._context, services.settings, session))

    def _continue(self, game: Game) -> None:
        try:
            waiting = self._services.waiting_runs.read(game)
        except CoinlessError as error:
            self._services.notices.show(f"That run cannot be continued: {error}.")
        else:
            self._restack([*self.screens, ResumingScreen(self._context, *waiting)])

    def _in_run(self, request: requests.InRun) -> None:
        """Answer a request that concerns the run in progress."""
        play = self.screens[0]
        assert isinstance(play, PlayScreen)
        match request:
            case requests.Pause():
                if play.session.is_running:
                    play.pause()
                    self._restack([play, PauseScreen(self._context, play.area)])
            case requests.Resume(counts_down):
                self._restack([play])
                play.resume(counts_down)
            case requests.EndRun(then):
                play.session.close()
                self.ask(then)
            case _:
                self._restack([*self.screens, self._dialog(request, play.area)])

    def _dialog(self, request: requests.InRun, area: PlayArea) -> Screen:
        context, session = self._context, area.session
        match request:
            case requests.OpenStats():
                return StatsScreen(context, area)
            case requests.OpenResults():
                return ResultsScreen(context, self._services.saves, area)
            case requests.OpenShare():
                return ShareScreen(context, self._services.sharing, session)
            case requests.OpenInitials():
                return InitialsScreen(context, session.setup.game, session.sign)
        raise TypeError(request)

    def _panel(self, request: Request) -> Screen:
        """The screen that opens over the present one."""
        context, services = self._context, self._services
        saves, settings, sharing = services.saves, services.settings, services.sharing
        match request:
            case requests.OpenInstructions(setup):
                return InstructionsScreen(context, setup)
            case requests.OpenCustomize(setup):
                return CustomizeScreen(context, settings, setup.game)
            case requests.OpenDaily(setup):
                return DailyScreen(context, saves, setup)
            case requests.OpenRecords(setup):
                return RecordsScreen(context, saves, setup)
            case requests.OpenMore(setup):
                return MoreScreen(context, saves, sharing, services.notices, setup)
            case requests.OpenSettings():
                return SettingsScreen(context, settings, saves, sharing)
            case requests.OpenRebinding(device):
                return RebindingScreen(context, settings, device)
            case requests.ShowDemo(setups):
                return DemoScreen(context, settings, saves, setups)
        raise TypeError(request)
