"""The title screen's further choices."""

from collections.abc import Callable
from functools import partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.requests import OpenReplay, OpenSettings, Play, Watch
from games.cabinet.services.links import read_replay
from games.cabinet.services.notices import Notices
from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import Setup
from games.core.links.envelope import LinkError
from games.core.run import Recording
from games.engine.screen import Context, Request
from games.ui.widgets import Button


class MoreScreen(GamePanel):
    name = "more"
    heading = "More"

    def __init__(self, context: Context, saves: Saves, notices: Notices, setup: Setup) -> None:
        self._saves = saves
        self._notices = notices
        self._setup = setup
        practise = context.asking(Play(setup._replace(is_practice=True)))
        race = partial(self._with_best, lambda setup, best: Play(setup.against(best)))
        watch = partial(self._with_best, Watch)
        rows = [
            [Button("Practice", practise, "start", "target", "primary")],
            [
                Button("Race my best", race, "start", "flag"),
                Button("Watch my best", watch, icon="eye"),
            ],
            [
                Button("Open a replay", context.asking(OpenReplay()), icon="folder"),
                Button("Settings", context.asking(OpenSettings()), icon="gear"),
            ],
        ]
        super().__init__(context, setup.game, rows)
        self.message = "In practice you can rewind mistakes, and nothing counts."

    def _with_best(self, request: Callable[[Setup, Recording], Request]) -> None:
        record = self._saves.record(self._setup)
        if not record.best_run:
            why = "Your best run was too long to keep." if record.top else "Finish a game first."
            self._notices.show(why)
            return
        try:
            self.context.ask(request(*read_replay([self._setup.game], record.best_run)))
        except LinkError as error:
            self._notices.alert(f"Your best run cannot be opened: {error}. Set a new best.")
