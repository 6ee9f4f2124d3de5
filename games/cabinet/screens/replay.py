"""Watching a recorded run."""

from collections.abc import Sequence
from functools import partial

from games.cabinet.parts.frame_layout import Fittings
from games.cabinet.parts.game_frame import GameFrame, new_playback
from games.cabinet.parts.seek_bar import SeekBar
from games.cabinet.parts.share_buttons import share_buttons
from games.cabinet.requests import Play, Watch
from games.cabinet.services.kept_levels import address_of
from games.cabinet.services.rivalry import goal
from games.cabinet.services.run_check import RunCheck
from games.cabinet.services.settings import Settings
from games.cabinet.services.sharing import Sharing
from games.core.box import Box, clamp
from games.core.clock import as_time, seconds
from games.core.run import Status
from games.core.timeline import Timeline
from games.engine.actions import Action
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SILVER, YELLOW
from games.engine.host import Key, Pointer
from games.engine.screen import Back, Context, Screen
from games.engine.stage import Size, Stage, Viewport
from games.engine.view import Gauge
from games.engine.widget import Widget
from games.ui.menu import Menu, column
from games.ui.widgets import Button

SPEEDS = {1: "1/4×", 2: "1/2×", 4: "1×", 8: "2×", 16: "4×", 32: "8×"}
"""Each speed's label, by the quarters of a tick that it plays in one."""
WHOLE_TICK = 4
SEEK_TICKS = seconds(5)
REPEAT_AFTER_TICKS, REPEAT_EVERY_TICKS = 24, 6
SEEKS = {Action.LEFT: -SEEK_TICKS, Action.RIGHT: SEEK_TICKS}
SEEKING = Hint("← → seek, ↑ ↓ choose", "drag the bar to seek")
CURSOR_STEPS = {Action.UP: -1, Action.DOWN: 1}


class ReplayScreen(Screen):
    """Left and right seek. Up and down choose among the buttons. Space pauses."""

    name = "replay"
    is_place = True

    def __init__(
        self, context: Context, settings: Settings, sharing: Sharing, watch: Watch
    ) -> None:
        setup, recording = watch.setup, watch.recording
        super().__init__(context)
        self.setup = setup
        self.address = watch.fragment or address_of(setup.plain())
        self._settings = settings
        self.timeline = Timeline(recording)
        self.is_paused = False
        self.is_covered = True
        """The replay has not been on top yet, so it shows only its game."""
        self.quarters = WHOLE_TICK
        self._pauser = Button("Pause", self._toggle, "pause", style="icon")
        self._speeder = Button("", partial(self._change_speed, 1, wraps=True), "move", "clock")
        self._racer = Button(
            "Race", context.asking(Play(setup.against(recording))), "start", "flag", "primary"
        )
        self._leaver = Button("Exit", context.asking(Back()), "back", "exit")
        self.check = RunCheck(setup, recording)
        sharers = share_buttons(context, sharing, self.check.for_sending)
        buttons = column(self._pauser, self._speeder, self._racer, *sharers, self._leaver)
        self.menu = Menu(context.speaker, buttons)
        self.playback = new_playback(setup, self.timeline.world, context.speaker, settings)
        self.frame = GameFrame(setup, self.playback)
        self._seeker = SeekBar(self.timeline.length, lambda: self._position, self.seek)
        self._is_dragging = self._was_over = self._is_repeating = self._bar_has_focus = False
        self._owed_quarters = self._held_ticks = 0
        self._relabel()

    def _toggle(self) -> None:
        if self.timeline.is_over:
            self.seek(0)
            self.is_paused = False
        else:
            self.is_paused = not self.is_paused

    def _change_speed(self, step: int, wraps: bool = False) -> None:
        speeds = list(SPEEDS)
        place = speeds.index(self.quarters) + step
        self.quarters = speeds[place % len(speeds) if wraps else clamp(place, 0, len(speeds) - 1)]

    def seek(self, tick: int) -> None:
        self.timeline.seek(tick)
        self._catch_up()

    def _catch_up(self) -> None:
        self.timeline.catch_up()
        self.playback.jump_to(self.timeline.world)

    @property
    def _position(self) -> int:
        return self.timeline.goal if self.timeline.is_seeking else self.timeline.world.tick

    @property
    def bar(self) -> Box:
        return self._seeker.track

    @property
    def _fittings(self) -> Fittings:
        has_card = not self.context.input.is_by_touch
        return Fittings(None, self.menu.buttons, self._seeker, has_card=has_card, has_caption=True)

    def size(self, viewport: Viewport) -> Size:
        return self.frame.layout.size(viewport, self._fittings)

    def arrange(self, stage: Stage) -> None:
        self.frame.arrange(stage, self._fittings)

    def widgets(self) -> Sequence[Widget]:
        return [self.frame.field_widget, self._seeker, *self.menu.buttons]

    @property
    def focus(self) -> Widget:
        return self._seeker if self._bar_has_focus else self.menu.focus

    def look_at(self, widget: Widget) -> None:
        self._bar_has_focus = widget is self._seeker
        if isinstance(widget, Button) and widget in self.menu.buttons:
            self.menu.focus = widget

    def on_key(self, key: Key) -> bool:
        code = key.code
        if step := {"Equal": 1, "PadRB": 1, "Minus": -1, "PadLB": -1}.get(code):
            self._change_speed(step)
        elif code in ("Home", "End"):
            self.seek(0 if code == "Home" else self.timeline.length)
        else:
            return False
        return True

    def on_action(self, action: Action) -> None:
        if action in SEEKS:
            self._held_ticks, self._is_repeating = 0, True
            self.seek(self._position + SEEKS[action])
        elif action in CURSOR_STEPS:
            self._bar_has_focus = False
            self.menu.step(CURSOR_STEPS[action])
        elif action is Action.CONFIRM and not self._bar_has_focus:
            self.menu.on_action(action)
        elif action is Action.PAUSE and self.timeline.is_over:
            self._leaver.act()
        elif action in (Action.PAUSE, Action.ACT):
            self._toggle()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self._is_dragging and self.menu.on_pointer(pointer):
            return
        if pointer.phase != "move":
            is_on_bar = self._seeker.box.contains(pointer.x, pointer.y)
            self._is_dragging = pointer.phase == "down" and is_on_bar
        if self._is_dragging:
            self.seek(self._seeker.tick_at(pointer.x))

    def on_show(self) -> None:
        self._is_repeating = self.is_covered = False
        self.playback.set_calm(self._settings.is_calm)

    def on_blur(self) -> None:
        self.is_paused, self._is_dragging = True, False

    def update(self) -> None:
        self._repeat_seeks()
        if self.timeline.is_seeking:
            self._catch_up()
        else:
            self.check.update(self.timeline)
            if self.timeline.is_over:
                self.playback.advance(self.timeline.step)
            elif not (self.is_paused or self._is_dragging):
                self._play()
        if self.timeline.is_over and not self._was_over:
            self.menu.focus = self._racer
        self._was_over = self.timeline.is_over
        self._relabel()

    def _repeat_seeks(self) -> None:
        self._held_ticks += 1
        is_due = (
            self._held_ticks >= REPEAT_AFTER_TICKS and self._held_ticks % REPEAT_EVERY_TICKS == 0
        )
        if is_due and self._is_repeating:
            for action in SEEKS.keys() & self.context.input.held.values():
                self.seek(self._position + SEEKS[action])

    def _play(self) -> None:
        ticks, self._owed_quarters = divmod(self._owed_quarters + self.quarters, WHOLE_TICK)
        for _ in range(ticks):
            self.playback.advance(self.timeline.step)

    def _relabel(self) -> None:
        if self.timeline.is_over:
            self._pauser.label, self._pauser.icon = "Again", "restart"
        else:
            self._pauser.label = "Play" if self.is_paused else "Pause"
            self._pauser.icon = self._pauser.label.lower()
        self._speeder.label = SPEEDS[self.quarters]

    def _caption(self) -> str:
        standing = self.check.standing
        if standing and self.timeline.is_over:
            return f"{self.check.words} {goal(self.setup.mode.rules, standing)}!"
        return self.check.words

    def _clock(self) -> Gauge:
        timeline = self.timeline
        if timeline.is_seeking:
            return Gauge("Seeking", f"{100 * timeline.world.tick // timeline.goal}%")
        return Gauge("Replay", as_time(timeline.world.tick))

    def draw(self, canvas: Canvas) -> None:
        timeline, accent = self.timeline, self.setup.game.accent
        self.frame.draw(canvas, self._clock())
        is_by_touch = self.context.input.is_by_touch
        if self.is_covered:
            return
        self.menu.draw(canvas, accent, shows_focus=not (is_by_touch or self._bar_has_focus))
        hints = () if is_by_touch else (self.context.input.named(SEEKING),)
        self.frame.draw_cards(
            canvas, hints, self._caption(), YELLOW.base if timeline.is_over else SILVER
        )
        self._seeker.draw(canvas, accent, self._bar_has_focus)

    def speech(self) -> list[str]:
        return [f"A replay of {self.setup.game.title}", self._caption()]

    def tune(self) -> str | None:
        return None if self.is_paused or self.timeline.is_over else self.playback.view.tune()

    def status(self) -> Status:
        return self.timeline.status()
