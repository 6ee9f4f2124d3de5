"""What an idle arcade shows: the autopilot at play, in silence."""

from collections.abc import Sequence

from games.cabinet.parts.continue_button import continue_button
from games.cabinet.parts.frame_layout import Fittings
from games.cabinet.parts.game_frame import GameFrame, new_playback
from games.cabinet.requests import Play, ShowDemo
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.waiting_runs import WaitingRuns
from games.cabinet.setup import Setup
from games.core.clock import seconds
from games.core.run import Status
from games.engine.actions import Action
from games.engine.control_hints import Device
from games.engine.gfx.canvas import Canvas
from games.engine.host import Key, Pointer
from games.engine.screen import Back, Context, Screen
from games.engine.stage import Size, Stage, Viewport
from games.engine.view import Gauge
from games.engine.widget import Widget
from games.ui.menu import Menu, column
from games.ui.widgets import Button

DEMO_TICKS = seconds(30)


class DemoScreen(Screen):
    """Shows each of some games in turn. Confirm plays the one on show, and all else goes back."""

    name = "attract"
    is_step = False
    is_place = True

    def __init__(
        self,
        context: Context,
        settings: Settings,
        saves: Saves,
        waiting_runs: WaitingRuns,
        setups: Sequence[Setup],
    ) -> None:
        super().__init__(context)
        self._setup = setup = setups[0]
        self._next = [*setups[1:], setup]
        self._best = saves.record(setup).score
        self._run = setup.new_run()
        self._pilot = setup.mode.new_autopilot(self._run.world)
        self._back = context.asking(Back())
        play = Button("Play", context.asking(Play(setup)), "start", "play", "primary")
        if waiting := waiting_runs.of(setup):
            play = continue_button(context, waiting)
        self.menu = Menu(context.speaker, column(play, Button("Back", self._back, "back", "back")))
        self._playback = new_playback(setup, self._run.world, context.speaker.silenced(), settings)
        self._frame = GameFrame(setup, self._playback)
        self._ticks = 0

    @property
    def _fittings(self) -> Fittings:
        has_card = not self.context.input.is_by_touch
        return Fittings(buttons=self.menu.buttons, has_card=has_card, has_caption=True)

    def size(self, viewport: Viewport) -> Size:
        return self._frame.layout.size(viewport, self._fittings)

    def arrange(self, stage: Stage) -> None:
        self._frame.arrange(stage, self._fittings)

    def widgets(self) -> Sequence[Widget]:
        return [self._frame.field_widget, *self.menu.buttons]

    @property
    def focus(self) -> Widget:
        return self.menu.focus

    def look_at(self, widget: Widget) -> None:
        if isinstance(widget, Button) and widget in self.menu.buttons:
            self.menu.focus = widget

    def on_key(self, key: Key) -> bool:
        is_unbound = self.context.input.bindings.action(key.code, in_menu=True) is None
        if is_unbound:
            self._back()
        return is_unbound

    def on_action(self, action: Action) -> None:
        if action in (Action.CONFIRM, Action.ACT):
            self.menu.on_action(action)
        else:
            self._back()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.menu.on_pointer(pointer) and pointer.phase == "up":
            self._back()

    def on_blur(self) -> None:
        self._back()

    def update(self) -> None:
        self._ticks += 1
        self._playback.advance(lambda: self._run.step(self._pilot.controls()))
        if self._ticks >= DEMO_TICKS:
            self._back()
            self.context.ask(ShowDemo(self._next))

    def draw(self, canvas: Canvas) -> None:
        game, hint = self._setup.game, self._setup.mode.control_hints.hint
        self._frame.draw(canvas, Gauge("Best", self._best))
        is_by_touch = self.context.input.is_by_touch
        self.menu.draw(canvas, game.accent, shows_focus=not is_by_touch)
        device: Device = "pad" if self.context.input.device == "pad" else "keys"
        hints = () if is_by_touch else (self.context.input.named(hint, device),)
        self._frame.draw_cards(canvas, hints, f"Demo: {game.title}", game.accent.light)

    def speech(self) -> list[str]:
        return ["A demo is playing"]

    def status(self) -> Status:
        return self._run.recording.status(self._run.world)
