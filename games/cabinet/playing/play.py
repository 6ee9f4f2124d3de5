"""A run in progress."""

from typing import TYPE_CHECKING, Any

from games.cabinet.options import HAND
from games.cabinet.playing.booth import Booth
from games.cabinet.playing.console import Console
from games.cabinet.playing.dialogs import Pause
from games.cabinet.playing.results import Results
from games.cabinet.saves.document import Entry
from games.cabinet.sharing.rival import Rival
from games.cabinet.touch.deck import Deck
from games.core.clock import seconds
from games.engine.actions import Action
from games.engine.control_hints import Hint
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import SILVER, TEAL
from games.engine.host import Pointer, Status
from games.engine.run import FULL_SPEED, Run
from games.engine.scene import Scene
from games.engine.stage import Size, Stage, Viewport
from games.engine.steering import Steering
from games.engine.timeline import Rewinder, Timeline
from games.engine.view import Gauge, View

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

COUNTDOWN_BEAT_TICKS = seconds(0.35)
COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS
LINGER_TICKS = seconds(0.9)
"""How long the last moment of a game stays in view before the results."""
KEEP_EVERY_TICKS = seconds(2)
REWIND_TICKS_A_TICK = 2
REWIND = Hint("{rewind} rewinds", "hold Rewind to go back")


class Play(Scene):
    name = "play"
    is_menu = False

    def __init__(self, cabinet: "Cabinet", run: Run, rival_so_far: Timeline | None = None) -> None:
        self.cabinet = cabinet
        self.run = run
        setup, handling = run.setup, run.setup.mode.control_hints
        self.record_before = cabinet.saves.record(setup)
        self.entry: Entry | None = None
        """The run's line in the top ten, once it has one."""
        self.rival = Rival(cabinet, setup.rival, rival_so_far) if setup.rival else None
        self._console = Console(self)
        self.booth = Booth(cabinet, setup, run.world, self._console.choices)
        self.fascia = self.booth.fascia
        self._rewinder = Rewinder(run) if setup.is_practice else None
        if setup.is_practice:
            handling = handling._replace(buttons=(("Rewind", Action.REWIND), *handling.buttons))
        self._steering = Steering(setup.mode.rules.scheme, cabinet.held)
        self.deck = Deck(handling, self._steering, self.booth, setup.game.accent)
        self._is_closed = False
        self._ticks = self._owed_percent = self._countdown_ticks = self._lingered_ticks = 0
        self._forget_the_mouse()

    def _forget_the_mouse(self) -> None:
        """A click on a menu is no sign that the player will steer by mouse. One in play is."""
        if self.cabinet.device == "mouse" and not self.run.setup.mode.rules.scheme.aims:
            self.cabinet.device = "keys"

    @property
    def view(self) -> View[Any]:
        return self.booth.view

    def pause(self) -> None:
        if self.cabinet.scene is self and not self.run.world.outcome:
            self._keep()
            self._forget_the_mouse()
            self.cabinet.push(Pause(self))

    def resume(self) -> None:
        while self.cabinet.scene is not self:
            self.cabinet.pop()
        self._countdown_ticks = COUNTDOWN_TICKS
        self._forget_the_mouse()

    def start(self) -> None:
        """Get play going at once, whether it is paused or over."""
        if self.run.world.outcome:
            self.restart()
        else:
            self.resume()
            self._countdown_ticks = 0

    def restart(self) -> None:
        self._close()
        self.cabinet.start(self.run.setup)

    def exit_to_title(self) -> None:
        self._close()
        self.cabinet.open_title(self.run.setup.plain())

    def exit_to_lobby(self) -> None:
        self._close()
        self.cabinet.open_lobby()

    def _close(self) -> None:
        """The run is over or given up: it counts, and cannot be continued."""
        if self.run.world.tick and not self._is_closed:
            self._is_closed = True
            self.cabinet.unfinished.forget(self.run.setup.game)
            if not self.run.setup.is_practice:
                self.entry = self.cabinet.saves.add(self.run)

    def _keep(self) -> None:
        if self.run.world.tick and not self._is_closed:
            self.cabinet.unfinished.keep(self.run.recording)

    def on_leave(self) -> None:
        self._keep()

    def rewind(self, ticks: int) -> None:
        if self._rewinder and self._rewinder.go_back(ticks):
            self._is_closed, self._lingered_ticks = False, 0
            if not self.run.world.tick:
                self.cabinet.unfinished.forget(self.run.setup.game)
            self.booth.jump_to(self.run.world)
            self.cabinet.speaker.play("cabinet/move")

    @property
    def _is_rewinding(self) -> bool:
        return self._rewinder is not None and Action.REWIND in self.cabinet.held.values()

    @property
    def _has_deck(self) -> bool:
        """A mouse stands in for a finger, unless the game follows it by itself."""
        device = self.cabinet.device
        return device == "touch" or (
            device == "mouse" and not self.run.setup.mode.rules.scheme.aims
        )

    def size(self, viewport: Viewport) -> Size:
        return self.fascia.size(viewport, self._has_deck)

    def arrange(self, stage: Stage) -> None:
        self.fascia.arrange(stage, self._has_deck)
        is_left_handed = HAND.value(self.cabinet.saves.choices) == "left"
        self.deck.arrange(*self.fascia.thumbs, stage.finger, is_left_handed)

    def on_press(self, button: Action) -> None:
        if button is Action.PAUSE:
            self.cabinet.speaker.play("cabinet/pause")
            self.pause()
        else:
            self._steering.press(button)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.deck.is_tracking(pointer) and self.fascia.console.on_pointer(pointer):
            self._steering.hold("mouse", None)
        elif pointer.finger is not None or not self.run.setup.mode.rules.scheme.aims:
            self.deck.on_pointer(pointer)
        else:
            field = self.fascia.field
            self._steering.point(min(max(pointer.x - field.x, 0), field.width))
            if pointer.phase != "move":
                self._steering.hold("mouse", Action.ACT if pointer.phase == "down" else None)

    def on_blur(self) -> None:
        self.pause()

    def update(self) -> None:
        self._ticks += 1
        if self._ticks % KEEP_EVERY_TICKS == 0:
            self._keep()
        if self._is_rewinding:
            self._countdown_ticks = 0
            self._steering.forget_presses()
            self.rewind(REWIND_TICKS_A_TICK)
        elif self._countdown_ticks:
            self._count_down()
        else:
            is_due, self._owed_percent = divmod(self._owed_percent + self.run.speed, FULL_SPEED)
            if is_due:
                self._tick()

    def _count_down(self) -> None:
        self._steering.forget_presses()
        if self._countdown_ticks % COUNTDOWN_BEAT_TICKS == 0:
            self.cabinet.speaker.play("cabinet/count")
        self._countdown_ticks -= 1
        if not self._countdown_ticks:
            self.cabinet.speaker.play("cabinet/go")

    def _tick(self) -> None:
        self.view.update()
        if self.run.world.outcome:
            self._lingered_ticks += 1
            if self._lingered_ticks >= LINGER_TICKS and not self.view.effects.frozen_ticks:
                self.cabinet.push(Results(self))
        elif self.view.effects.frozen_ticks:
            self._steering.forget_presses()
        else:
            self._step()

    def _step(self) -> None:
        self.booth.react(self.run.step(self._steering.next_controls()))
        if self.rival:
            self.rival.step()
        if self._rewinder:
            self._rewinder.note()
        if self.run.world.outcome:
            self._close()

    def hint(self) -> str:
        cabinet, hint = self.cabinet, self.cabinet.hint(self.run.setup.mode.control_hints.hint)
        rewind = REWIND.words(cabinet.device, cabinet.bindings)
        return f"{hint}\n{rewind}" if self._rewinder else hint

    def draw(self, canvas: Canvas) -> None:
        cabinet, field = self.cabinet, self.fascia.field
        self.draw_game(canvas)
        if self._is_rewinding:
            self.booth.draw_caption(canvas, "◀◀ Rewinding", TEAL.light)
        if self._countdown_ticks:
            number = str(-(-self._countdown_ticks // COUNTDOWN_BEAT_TICKS))
            canvas.centre(logo(number, 4, "6YYyO", "r"), *field.centre)
        elif prompt := self.view.prompt():
            words = prompt.words(cabinet.device, cabinet.bindings)
            canvas.text(words, field.centre[0], field.y + field.height * 2 // 3, SILVER, "centre")

    def draw_game(self, canvas: Canvas) -> None:
        rival, world = self.rival, self.run.world
        is_here = rival and not rival.timeline.is_over and rival.view.world.level == world.level
        self.booth.draw(canvas, self._yardstick(), rival.view if rival and is_here else None)
        self._console.draw(canvas)
        if self._has_deck:
            self.deck.draw(canvas)
        else:
            self.booth.draw_cards(canvas, self.hint())

    def _yardstick(self) -> Gauge:
        """What the score is measured against."""
        setup, score = self.run.setup, self.run.world.score
        if self.rival:
            lead = score - self.rival.score
            return Gauge("Behind" if lead < 0 else "Ahead" if lead else "Tied", abs(lead))
        if setup.is_practice:
            return Gauge("Mode", "Practice")
        if setup.to_beat is not None:
            return Gauge("To beat", setup.to_beat)
        return Gauge("Best", max(score, self.record_before.score))

    def speech(self) -> list[str]:
        world = self.run.world
        return ["Playing", f"Level {world.level}", f"Lives {world.lives}"]

    def tune(self) -> str | None:
        return None if self.run.world.outcome else self.view.tune()

    def status(self) -> Status:
        return self.run.recording.status(self.run.world)
