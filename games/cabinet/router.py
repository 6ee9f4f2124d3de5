"""Decides which screen follows which, what the address bar shows, and Back."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from games.cabinet import requests
from games.cabinet.inbox import Inbox
from games.cabinet.parts.match_area import MatchArea
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.screens.calendar import CalendarScreen
from games.cabinet.screens.demo import DemoScreen
from games.cabinet.screens.invitation import InvitationScreen
from games.cabinet.screens.lobby import LobbyScreen
from games.cabinet.screens.match import MatchScreen
from games.cabinet.screens.play import PlayScreen
from games.cabinet.screens.replay import ReplayScreen
from games.cabinet.screens.resuming import ResumingScreen
from games.cabinet.screens.title import TitleScreen
from games.cabinet.screens.today import TodayScreen
from games.cabinet.services import daily
from games.cabinet.services.bundle import Services
from games.cabinet.services.links import read_editing
from games.cabinet.services.match import Match
from games.cabinet.services.session import Progress, Session
from games.cabinet.services.waiting_run import WaitingRun
from games.cabinet.setup import Setup
from games.cabinet.stack import Stack
from games.core.errors import CoinlessError
from games.core.links.envelope import LinkError, NewerLinkError
from games.core.rush import RUSH
from games.engine.game import Game
from games.engine.host import Host
from games.engine.screen import Back, Context, Request, Screen

MOST_SCREENS = 14
"""Racing and watching by turns would pile up screens for ever. Past this, the oldest go."""
STARTING_PLACES = ("lobby", "title", "today", "replay", "editor")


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
    def setup(self) -> Setup | None:
        """The game and mode that the player is at. It is None in the lobby."""
        places = (s for s in reversed(self.screens) if isinstance(s, TitleScreen | ReplayScreen))
        return next((place.setup.plain() for place in places), None)

    def ask(self, request: Request) -> None:
        """Do what a screen, a link or a file asks for."""
        if isinstance(request, Back):
            self._back()
        elif isinstance(request, requests.Visit):
            self._visit(request)
        elif isinstance(request, requests.InRun | requests.InMatch):
            self._in_play(request)
        else:
            self.with_games(partial(self._open_panel, request))

    # These two import screens that the site downloads with the games, after the lobby.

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
        if isinstance(self.screens[-1], PlayScreen):
            self.ask(requests.Pause())
        elif isinstance(self.screens[-1], MatchScreen):
            self.ask(requests.PauseMatch())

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
        """An idle title shows its own game, and an idle lobby all of them from the chosen one."""
        top, games, setups = self.screens[-1], self._games, []
        if isinstance(top, TitleScreen):
            setups = [top.setup]
        elif isinstance(top, LobbyScreen):
            first = games.index(top.chosen or games[0])
            setups = list(map(self._services.settings.last_setup, [*games[first:], *games[:first]]))
        if setups := [setup for setup in setups if setup.mode.has_autopilot]:
            self.ask(requests.ShowDemo(setups))

    def _show_address(self) -> None:
        fragment = next(filter(None, (screen.address for screen in reversed(self.screens))), "")
        address = (fragment, sum(screen.is_step for screen in self.screens))
        if address != self._address:
            self._address = address
            self._host.set_address(*address)

    def _back(self) -> None:
        top = self.screens[-1]
        if isinstance(top, ReplayScreen) and len(self.screens) == 2:
            self.ask(requests.OpenTitle(top.setup.plain()))
        elif top is not self._lobby:
            self._stack.replace(self.screens[:-1])

    def _visit(self, request: requests.Visit) -> None:
        match request:
            case requests.OpenLobby():
                self._stack.replace([self._lobby])
            case requests.Quit():
                self._host.quit()
            case requests.OpenGame(game):
                last_setup = self._services.settings.last_setup
                self.with_games(lambda: self.ask(requests.OpenTitle(last_setup(game))))
            case requests.OpenTitle(setup):
                self._stack.replace([self._lobby, self._title(setup)])
            case requests.Play(setup):
                self.with_games(lambda: self._play(_up_to_date(setup)))
            case requests.OpenToday() | requests.OpenCalendar():
                self._open_day(request)
            case requests.PlayMatch(setup, tally):
                match = Match(self._services.saves, setup, tally)
                area = MatchArea(self._context, self._services.settings, match)
                self._start(setup, MatchScreen(self._context, area))
            case requests.Continue(run):
                self.with_games(partial(self._continue, run))
            case requests.PlayOn(setup, progress):
                self._play(setup, progress)
                self.pause()
            case requests.FollowLink(text):
                self.with_games(lambda: self.ask(self._inbox.follow_pasted(text)))
            case requests.Watch():
                self._watch(request)

    def _title(self, setup: Setup) -> Screen:
        use = self._services
        use.kept_levels.keep(setup)
        if setup.level and (warnings := setup.level.warnings):
            more = f"\nChoose Warnings to read all {len(warnings)}." * (len(warnings) > 1)
            use.notices.show(warnings[0] + more)
        self._lobby.point_at(setup.game)
        return TitleScreen(
            self._context,
            use.saves,
            use.settings,
            use.waiting_runs,
            use.sharing,
            self._inbox,
            setup,
        )

    def _today(self, day: int | None) -> TodayScreen:
        use = self._services
        return TodayScreen(
            self._context,
            use.saves,
            use.waiting_runs,
            use.sharing,
            daily.with_rush(self._games),
            day,
        )

    def _open_day(self, request: requests.OpenToday | requests.OpenCalendar) -> None:
        """A past day opens over the calendar that it was picked from. Calendars do not pile up."""
        if isinstance(request, requests.OpenCalendar):
            beneath = takewhile(lambda each: not isinstance(each, CalendarScreen), self.screens)
            games = daily.with_rush(self._games)
            calendar = CalendarScreen(self._context, self._services.saves, games, request.day)
            self._stack.replace([*beneath, calendar])
            return
        screen = self._today(request.day)
        is_picked = screen.is_past and isinstance(self.screens[-1], CalendarScreen)
        self._stack.replace([*(self.screens if is_picked else [self._lobby]), screen])

    def _play(self, setup: Setup, progress: Progress | None = None) -> None:
        use = self._services
        session = Session(use.saves, use.waiting_runs, setup, progress)
        self._start(
            setup, PlayScreen(self._context, PlayArea(self._context, use.settings, session))
        )

    def _start(self, setup: Setup, game: Screen) -> None:
        """A game stands on the title, day, replay or editor that it was started from."""
        beneath = list(self.screens)
        while beneath[-1].name not in STARTING_PLACES:
            beneath.pop()
        if beneath[-1] is self._lobby:
            is_try = setup.daily is not None and setup.mode_name == RUSH
            beneath.append(self._today(setup.daily) if is_try else self._title(setup.plain()))
        self._services.notices.dismiss()
        self._stack.replace([*beneath, game])

    def _watch(self, request: requests.Watch) -> None:
        """A replay opens over the screen that asked for it, but takes the place of a live one."""
        beneath = (
            [self._lobby]
            if request.fragment
            else list(takewhile(_may_lie_under_replay, self.screens))
        )
        if isinstance(beneath[-1], ReplayScreen):
            beneath.pop()
        if len(beneath) > MOST_SCREENS:
            replays = [at for at, screen in enumerate(beneath) if isinstance(screen, ReplayScreen)]
            del beneath[replays[0] : replays[1]]
        self._lobby.point_at(request.setup.game)
        replay = ReplayScreen(
            self._context, self._services.settings, self._services.sharing, request
        )
        screens = [*beneath, replay]
        if request.is_from_outside:
            rewind, waiting = partial(replay.seek, 0), self._services.waiting_runs.of(request.setup)
            screens.append(InvitationScreen(self._context, replay, rewind, replay.check, waiting))
        self._stack.replace(screens)

    def _continue(self, run: WaitingRun) -> None:
        waiting_runs, notices = self._services.waiting_runs, self._services.notices
        try:
            run = waiting_runs.take(run)
            self._stack.push(ResumingScreen(self._context, run))
        except CoinlessError as error:
            is_lost = isinstance(error, LinkError) and not isinstance(error, NewerLinkError)
            if is_lost:
                waiting_runs.finish(run)
            fate = " Its score is in the records." * (is_lost and run.counts)
            notices.alert(f"That run cannot be continued: {error}.{fate} Start a new game.")


def _up_to_date(setup: Setup) -> Setup:
    """A new run takes the newest rules, unless it answers another run."""
    is_answer = setup.rival is not None or setup.to_beat is not None
    return daily.dated(setup if is_answer else setup._replace(rules_version=None))


def _may_lie_under_replay(screen: Screen) -> bool:
    if isinstance(screen, PlayScreen):
        return screen.session.is_over
    return not isinstance(screen, DemoScreen | ResumingScreen | InvitationScreen | MatchScreen)
