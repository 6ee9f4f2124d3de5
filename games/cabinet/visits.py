"""Leads to a title, a day, a run or a replay, and decides which screens lie under it."""

from collections.abc import Sequence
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
from games.cabinet.services.match import Match
from games.cabinet.services.session import Progress, Session
from games.cabinet.services.waiting_run import WaitingRun
from games.cabinet.setup import Setup
from games.cabinet.stack import Stack
from games.core.errors import CoinlessError
from games.core.links.envelope import LinkError, NewerLinkError
from games.core.rush import RUSH
from games.engine.game import Game
from games.engine.screen import Context, Screen

MOST_SCREENS = 14
"""Racing and watching by turns would pile up screens for ever. Past this, the oldest go."""
STARTING_PLACES = ("lobby", "title", "today", "replay", "editor")


class Visits:
    def __init__(
        self,
        stack: Stack,
        context: Context,
        services: Services,
        inbox: Inbox,
        lobby: LobbyScreen,
        games: Sequence[Game],
    ) -> None:
        self._stack = stack
        self._context = context
        self._services = services
        self._inbox = inbox
        self._lobby = lobby
        self._games = games

    @property
    def setup(self) -> Setup | None:
        screens = reversed(self._stack.screens)
        places = (screen for screen in screens if isinstance(screen, TitleScreen | ReplayScreen))
        return next((place.setup.plain() for place in places), None)

    def answer(self, request: requests.Visit) -> None:
        match request:
            case requests.OpenGame(game):
                self.answer(requests.OpenTitle(self._services.settings.last_setup(game)))
            case requests.OpenTitle(setup):
                self._stack.replace([self._lobby, self._title(setup)])
            case requests.Play(setup):
                self._play(_up_to_date(setup))
            case requests.OpenToday() | requests.OpenCalendar():
                self._open_day(request)
            case requests.PlayMatch(setup, tally):
                match = Match(self._services.saves, setup, tally)
                area = MatchArea(self._context, self._services.settings, match)
                self._start(setup, MatchScreen(self._context, area))
            case requests.Continue(run):
                self._continue(run)
            case requests.PlayOn(setup, progress):
                self._play(setup, progress)
                self.pause()
            case requests.FollowLink(text):
                self._context.ask(self._inbox.follow_pasted(text))
            case requests.Watch():
                self._watch(request)

    def go_back(self) -> None:
        """A replay that came by a link has its game's title behind it."""
        *beneath, top = self._stack.screens
        if isinstance(top, ReplayScreen) and beneath == [self._lobby]:
            self.answer(requests.OpenTitle(top.setup.plain()))
        else:
            self._stack.replace(beneath)

    def pause(self) -> None:
        top = self._stack.screens[-1]
        if isinstance(top, PlayScreen):
            self._context.ask(requests.Pause())
        elif isinstance(top, MatchScreen):
            self._context.ask(requests.PauseMatch())

    def show_demo(self) -> None:
        """An idle title shows its own game, and an idle lobby all of them from the chosen one."""
        top, games, setups = self._stack.screens[-1], self._games, []
        if isinstance(top, TitleScreen):
            setups = [top.setup]
        elif isinstance(top, LobbyScreen):
            first = games.index(top.chosen or games[0])
            setups = list(map(self._services.settings.last_setup, [*games[first:], *games[:first]]))
        if setups := [setup for setup in setups if setup.mode.has_autopilot]:
            self._context.ask(requests.ShowDemo(setups))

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
            beneath = takewhile(
                lambda each: not isinstance(each, CalendarScreen), self._stack.screens
            )
            games = daily.with_rush(self._games)
            calendar = CalendarScreen(self._context, self._services.saves, games, request.day)
            self._stack.replace([*beneath, calendar])
            return
        screen = self._today(request.day)
        is_picked = screen.is_past and isinstance(self._stack.screens[-1], CalendarScreen)
        self._stack.replace([*(self._stack.screens if is_picked else [self._lobby]), screen])

    def _play(self, setup: Setup, progress: Progress | None = None) -> None:
        use = self._services
        session = Session(use.saves, use.waiting_runs, setup, progress)
        self._start(
            setup, PlayScreen(self._context, PlayArea(self._context, use.settings, session))
        )

    def _start(self, setup: Setup, game: Screen) -> None:
        """A game stands on the title, day, replay or editor that it was started from."""
        beneath = list(self._stack.screens)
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
            else list(takewhile(_may_lie_under_replay, self._stack.screens))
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
