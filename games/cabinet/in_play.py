"""Which screen opens over a run or a match: its pause, its results, or the way out."""

from games.cabinet import requests
from games.cabinet.screens.confirm import ConfirmScreen
from games.cabinet.screens.editor import EditorScreen
from games.cabinet.screens.ending import EndingScreen
from games.cabinet.screens.match import MatchScreen
from games.cabinet.screens.match_pause import MatchPauseScreen
from games.cabinet.screens.match_results import MatchResultsScreen
from games.cabinet.screens.pause import PauseScreen
from games.cabinet.screens.play import PlayScreen
from games.cabinet.screens.results import ResultsScreen
from games.cabinet.screens.stats import StatsScreen
from games.cabinet.screens.trial_results import TrialResultsScreen
from games.cabinet.services.bundle import Services
from games.cabinet.stack import Stack
from games.engine.screen import Context


class InPlay:
    """Answers the requests that are made while a game is on the stack."""

    def __init__(self, stack: Stack, context: Context, services: Services) -> None:
        self._stack = stack
        self._context = context
        self._services = services

    def answer_run(self, request: requests.InRun) -> None:
        """Answer a request that concerns the run in progress."""
        play = next(
            screen for screen in reversed(self._stack.screens) if isinstance(screen, PlayScreen)
        )
        at, context = self._stack.screens.index(play), self._context
        match request:
            case requests.Pause():
                if play.session.is_running:
                    play.pause()
                    self._stack.push(PauseScreen(context, play.area))
            case requests.Resume(counts_down):
                self._stack.replace(self._stack.screens[: at + 1])
                if not counts_down:
                    play.skip_countdown()
            case requests.EndRun():
                self._end_run(request, play)
            case requests.OpenStats():
                self._stack.push(StatsScreen(context, play.area))
            case requests.OpenEnding() if ending := play.session.setup.mode.ending:
                play.pause()
                self._stack.push(EndingScreen(context, play.area, ending))
            case requests.OpenResults() if isinstance(
                editor := self._stack.screens[at - 1], EditorScreen
            ):
                editor.editing.note_trial(play.session.run)
                self._stack.push(TrialResultsScreen(context, play.area, editor.editing))
            case requests.OpenResults():
                play.session.close()
                self._stack.push(
                    ResultsScreen(context, self._services.saves, self._services.sharing, play.area)
                )

    def answer_match(self, request: requests.InMatch) -> None:
        """Answer a request that concerns two players' round."""
        screen = next(each for each in self._stack.screens if isinstance(each, MatchScreen))
        screen.match.count()
        match request:
            case requests.PauseMatch() if not screen.match.is_over:
                self._stack.push(MatchPauseScreen(self._context, screen.area))
            case requests.OpenMatchResults():
                screen.match.end()
                results = MatchResultsScreen(self._context, self._services.sharing, screen.area)
                self._stack.replace(
                    [*self._stack.screens[: self._stack.screens.index(screen) + 1], results]
                )
            case requests.LeaveMatch():
                self._stack.replace(self._stack.screens[: self._stack.screens.index(screen)])

    def _end_run(self, request: requests.EndRun, play: PlayScreen) -> None:
        if play.session.is_at_stake and not request.is_confirmed:
            play.pause()
            beneath = [
                screen for screen in self._stack.screens if not isinstance(screen, ConfirmScreen)
            ]
            self._stack.replace([*beneath, ConfirmScreen(self._context, play.area, request)])
            return
        play.session.close()
        self._stack.replace(self._stack.screens[: self._stack.screens.index(play)])
        if request.then:
            self._context.ask(request.then)
