"""A run in progress."""

from collections.abc import Sequence

from games.cabinet.parts.countdown import Countdown
from games.cabinet.parts.play_area import PlayArea
from games.cabinet.parts.prompt import draw_prompt
from games.cabinet.requests import OpenEnding, OpenResults, Pause
from games.core.box import clamp
from games.core.clock import seconds
from games.core.run import FULL_SPEED, Status
from games.engine.actions import Action
from games.engine.gfx.canvas import Canvas
from games.engine.host import Pointer
from games.engine.screen import Context, Screen
from games.engine.stage import Size, Stage, Viewport
from games.engine.view import Gauge
from games.engine.widget import Widget

LINGER_TICKS = seconds(0.9)
"""How long the last moment of a game stays in view before the results."""
KEEP_EVERY_TICKS = seconds(2)
REWIND_TICKS_A_TICK = 2
REWINDING = Gauge("Rewind", "◀◀")


class PlayScreen(Screen):
    name = "play"
    is_place = True
    is_menu = False

    def __init__(self, context: Context, area: PlayArea) -> None:
        super().__init__(context)
        self.area = area
        self.session = area.session
        self._countdown = Countdown(context.speaker)
        self._ticks = self._owed_percent = self._lingered_ticks = 0
        self._milestone: tuple[int, int] | None = None
        self._spoken_score = 0
        self._is_upright: bool | None = None
        if self.session.rival:
            self._countdown.start()

    def pause(self) -> None:
        self.session.is_paused = True
        self.session.keep()

    def skip_countdown(self) -> None:
        self._countdown.stop()

    def on_show(self) -> None:
        if self.session.is_paused:
            self.session.is_paused = False
            self._countdown.start()
        self._milestone = None
        self.area.touch.let_go(but_for=self.context.input.fingers)

    def on_leave(self) -> None:
        self.area.let_go()
        self.session.keep()

    @property
    def _is_rewinding(self) -> bool:
        return self.session.setup.is_practice and Action.REWIND in self.context.input.held.values()

    def size(self, viewport: Viewport) -> Size:
        return self.area.size(viewport)

    def arrange(self, stage: Stage) -> None:
        """A turn of the phone moves every control, so the run waits for the thumbs to follow."""
        self.area.arrange(stage)
        was_upright, self._is_upright = self._is_upright, stage.height > stage.width
        has_turned = was_upright not in (None, self._is_upright)
        if has_turned and self.context.input.is_by_touch and self.session.is_running:
            self._countdown.start()

    def widgets(self) -> Sequence[Widget]:
        return self.area.widgets()

    def on_action(self, action: Action) -> None:
        if action is Action.PAUSE:
            self.context.speaker.play("cabinet/pause")
            self.context.ask(Pause())
        else:
            self.area.steering.press(action)

    def on_pointer(self, pointer: Pointer) -> None:
        area, touch = self.area, self.area.touch
        aims = pointer.finger is None and area.follows_mouse
        if aims:  # Wherever it is: over a button, or outside the window.
            area.steering.point(clamp(pointer.x - area.field.x, 0, area.field.width))
        if not touch.is_tracking(pointer) and area.toolbar.menu.on_pointer(pointer):
            area.steering.hold("mouse", None)
        elif not aims or touch.wants(pointer):
            touch.on_pointer(pointer)
        elif pointer.phase != "move":
            area.steering.hold("mouse", Action.ACT if pointer.phase == "down" else None)

    def on_blur(self) -> None:
        self.context.ask(Pause())

    def update(self) -> None:
        self._ticks += 1
        self.area.touch.update()
        if self._ticks % KEEP_EVERY_TICKS == 0:
            self.session.keep()
        if self._is_rewinding:
            self._countdown.stop()
            self._lingered_ticks = 0
            self.area.steering.forget_presses()
            if self.area.rewind(REWIND_TICKS_A_TICK):
                self.context.speaker.play("cabinet/move")
        elif self._countdown.ticks_left:
            self.area.steering.forget_presses()
            self._countdown.update()
        else:
            speed = self.area.speed
            is_due, self._owed_percent = divmod(self._owed_percent + speed, FULL_SPEED)
            if is_due:
                self._tick()

    def _tick(self) -> None:
        session, ending = self.session, self.session.setup.mode.ending
        self._lingered_ticks = self._lingered_ticks + 1 if session.world.outcome else 0
        level = session.world.level
        self.area.advance()
        if self._lingered_ticks >= LINGER_TICKS and not self.area.playback.is_frozen:
            self.area.let_go()
            self.context.ask(OpenResults())
        elif ending and level <= ending.last_level < session.world.level:
            self.area.let_go()
            self.context.ask(OpenEnding())

    def draw(self, canvas: Canvas) -> None:
        area, field = self.area, self.area.field
        area.draw(canvas, REWINDING if self._is_rewinding else None)
        if self._countdown.ticks_left:
            self._countdown.draw(canvas, field)
        elif prompt := area.playback.view.prompt():
            draw_prompt(canvas, self.context.input.words(prompt), field)

    def speech(self) -> list[str]:
        """The score is told only when the level or the lives change. The results tell the last."""
        world = self.session.world
        if (milestone := (world.level, world.lives)) != self._milestone:
            self._milestone, self._spoken_score = milestone, world.score
        score = [f"Score {self._spoken_score}"] * bool(self._spoken_score and not world.outcome)
        return ["Playing", f"Level {world.level}", f"Lives {world.lives}", *score]

    def tune(self) -> str | None:
        return None if self.session.world.outcome else self.area.playback.view.tune()

    def status(self) -> Status:
        return self.session.run.recording.status(self.session.world)
