"""The title screen's further choices."""

from collections.abc import Callable
from functools import partial

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.parts.insight_switch import insight_switch
from games.cabinet.requests import OpenMatch, OpenReplay, OpenSettings, Play, Watch
from games.cabinet.services.links import read_replay
from games.cabinet.services.notices import Notices
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.setup import Setup
from games.core.links.envelope import LinkError
from games.core.run import Recording
from games.engine.screen import Context, Request
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height, column, dealt, stack
from games.ui.panel import SIDE_BY_SIDE
from games.ui.widgets import Button, Slider


class MoreScreen(GamePanel):
    name = "more"
    heading = "More"
    widest_side_by_side = 420

    def __init__(
        self, context: Context, saves: Saves, settings: Settings, notices: Notices, setup: Setup
    ) -> None:
        self._saves = saves
        self._notices = notices
        self._setup = setup
        rules, self._start = setup.mode.rules, 0
        can_skip = rules.new_world_at is not None and not setup.level
        reached = min(saves.highest_level(setup), rules.last_level) if can_skip else 1
        levels = [str(level) for level in range(1, reached + 1)]
        chooser = Slider("Level", "flag", levels, lambda: self._start, self._set_start)
        race = partial(self._with_best, lambda setup, best: Play(setup.against(best)))
        self._practice = [
            Button("Practice", self._practise, "start", "target", "primary"),
            *[chooser] * (reached > 1),
            *insight_switch(settings, setup, self.rearrange),
        ]
        self._others = [
            Button("Two players", context.asking(OpenMatch(setup)), icon="gamepad"),
            Button("Race my best", race, "start", "flag"),
            Button("Watch my best", partial(self._with_best, Watch), icon="eye"),
            Button("Open a replay", context.asking(OpenReplay()), icon="folder"),
            Button("Settings", context.asking(OpenSettings()), icon="gear"),
        ]
        super().__init__(context, setup.game, column(*self._practice, *self._others))
        self.message = "In practice you can rewind, and nothing counts."

    def _set_start(self, step: int) -> None:
        self._start = step

    def _practise(self) -> None:
        self.context.ask(Play(self._setup._replace(is_practice=True, start=self._start + 1)))

    def lay_out_body(self, stage: Stage) -> int:
        """Practice and its choices come first: above the rest, or on a wide stage beside it."""
        first = self.body.moved(0, self.body_height())._replace(height=button_height(stage))
        practice, others = column(*self._practice), [self._others[:1], *dealt(self._others[1:], 2)]
        self.set_rows([*practice, *others])
        self.menu.is_list = stage.width >= SIDE_BY_SIDE
        if not self.menu.is_list:
            return stack(others, first._replace(y=stack(practice, first) + 3 * GAP))
        left = first._replace(width=first.width // 2 - 2 * GAP)
        return max(stack(practice, left), stack(others, left.moved(first.width - left.width, 0)))

    def _with_best(self, request: Callable[[Setup, Recording], Request]) -> None:
        """Until a game is finished under the newest rules, the best is that of earlier ones."""
        versions = (self._setup.rules_version, *(m.rules.version for m in self._setup.mode.earlier))
        records = [self._saves.record(self._setup._replace(rules_version=v)) for v in versions]
        record = next((record for record in records if record.top), records[0])
        if not record.best_run:
            why = "Your best run was too long to keep." if record.top else "Finish a game first."
            self._notices.show(why)
            return
        try:
            self.context.ask(request(*read_replay([self._setup.game], record.best_run)))
        except LinkError as error:
            self._notices.alert(f"Your best run cannot be opened: {error}. Set a new best.")
