"""Two players' runs in progress."""

from collections.abc import Sequence

from games.cabinet.parts.countdown import Countdown
from games.cabinet.parts.match_area import MatchArea
from games.cabinet.requests import OpenMatchResults, PauseMatch
from games.core.clock import seconds
from games.core.run import FULL_SPEED, Status
from games.engine.actions import Action
from games.engine.gfx.canvas import Canvas
from games.engine.host import Key, Pointer
from games.engine.screen import Context, Screen
from games.engine.stage import Size, Stage, Viewport
from games.engine.widget import Widget
from games.ui.menu import Menu, column

LINGER_TICKS = seconds(1.2)


class MatchScreen(Screen):
    name = "match"
    is_place = True
    is_menu = False
    follows_enter = True

    def __init__(self, context: Context, area: MatchArea) -> None:
        super().__init__(context)
        self.area = area
        self.match = area.match
        self._menu = Menu(context.speaker, column(area.pauser))
        self._countdown = Countdown(context.speaker)
        self._owed_percent = self._lingered_ticks = 0

    def on_show(self) -> None:
        self._countdown.start()

    def on_leave(self) -> None:
        self.match.count()

    def size(self, viewport: Viewport) -> Size:
        return self.area.size(viewport)

    def arrange(self, stage: Stage) -> None:
        self.area.arrange(stage)

    def widgets(self) -> Sequence[Widget]:
        return [*self.area.fields, self.area.pauser]

    def on_key(self, key: Key) -> bool:
        return self.area.press(key)

    def on_action(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.on_blur()

    def on_pointer(self, pointer: Pointer) -> None:
        self._menu.on_pointer(pointer)

    def on_blur(self) -> None:
        self.context.ask(PauseMatch())

    def update(self) -> None:
        if self._countdown.ticks_left:
            self.area.forget_presses()
            self._countdown.update()
            return
        is_due, self._owed_percent = divmod(self._owed_percent + self.area.speed, FULL_SPEED)
        if is_due:
            self.area.advance()
        self._lingered_ticks += self.match.is_over
        is_frozen = any(playback.is_frozen for playback in self.area.playbacks)
        if self._lingered_ticks >= LINGER_TICKS and not is_frozen:
            self.context.ask(OpenMatchResults())

    def draw(self, canvas: Canvas) -> None:
        self.area.draw(canvas)
        self._menu.draw(canvas, self.match.setup.game.accent, shows_focus=False)
        if self._countdown.ticks_left:
            for field in self.area.fields:
                self._countdown.draw(canvas, field.box)

    def speech(self) -> list[str]:
        ended = (
            f"{each.by} has finished on {each.score}"
            for each, run in zip(self.match.standings, self.match.runs, strict=True)
            if run.world.outcome
        )
        return ["Two players", *ended]

    def tune(self) -> str | None:
        return next(
            (each.view.tune() for each in self.area.playbacks if not each.world.outcome), None
        )

    def status(self) -> Status:
        """The first player's run."""
        run = self.match.runs[0]
        return run.recording.status(run.world)
