"""A run in progress."""

from typing import TYPE_CHECKING

from games.cabinet.deck import Deck
from games.cabinet.dialogs import Pause, Results
from games.cabinet.fascia import Fascia
from games.cabinet.menu import Choice, Menu, column
from games.cabinet.options import HAND
from games.cabinet.saves.document import Entry
from games.engine.box import Box
from games.engine.buttons import Button
from games.engine.clock import seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import INK, SHADOW, SILVER
from games.engine.host import Pointer, Status
from games.engine.run import FULL_SPEED, Run
from games.engine.scene import Scene
from games.engine.stage import Size, Stage, Viewport
from games.engine.steering import Steering
from games.engine.view import Gauge

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

COUNTDOWN_BEAT_TICKS = seconds(0.35)
COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS
HINT_TICKS = seconds(4)
LINGER_TICKS = seconds(0.9)
"""How long the last moment of a game stays in view before the results."""


class Play(Scene):
    name = "play"
    is_menu = False

    def __init__(self, cabinet: "Cabinet", run: Run) -> None:
        self.cabinet = cabinet
        self.run = run
        mode, game = run.setup.mode, run.setup.game
        self.view = mode.new_view(run.world, cabinet.speaker)
        if wardrobe := game.load().wardrobe:
            self.view.outfit = wardrobe.outfit(cabinet.saves.choices)
        self.view.effects.is_calm = cabinet.is_calm
        self.entry: Entry | None = None
        """The run's line in the top ten, once it has one."""
        self.record_before = cabinet.saves.record(run.setup)
        commands = {"start": self.start, "restart": self.restart, "exit": cabinet.open_lobby}
        console = [Choice(label, commands[command]) for label, command in game.load().console]
        console.append(Choice("Pause", self.pause, sound="pause"))
        self.fascia = Fascia(self.view.size, game.accent, Menu(cabinet.speaker, column(*console)))
        self._steering = Steering(mode.scheme, cabinet.held)
        self.deck = Deck(mode.handling, self._steering, self.view, game.accent)
        self._owed_percent = 0
        self._countdown_ticks = 0
        self._lingered_ticks = 0

    def pause(self) -> None:
        if self.cabinet.scene is self and not self.run.world.outcome:
            self.cabinet.push(Pause(self))

    def resume(self) -> None:
        while self.cabinet.scene is not self:
            self.cabinet.pop()
        self._countdown_ticks = COUNTDOWN_TICKS

    def restart(self) -> None:
        self.cabinet.start(self.run.setup)

    def start(self) -> None:
        """Get play going at once, whether it is paused or over."""
        if self.run.world.outcome:
            self.restart()
        else:
            self.resume()
            self._countdown_ticks = 0

    def on_leave(self) -> None:
        if self.run.world.tick and not self.run.world.outcome:
            self.cabinet.saves.add(self.run)

    @property
    def _has_deck(self) -> bool:
        """A mouse stands in for a finger, unless the game follows it by itself."""
        device = self.cabinet.device
        return device == "touch" or (device == "mouse" and not self.run.setup.mode.scheme.aims)

    def size(self, viewport: Viewport) -> Size:
        return self.fascia.size(viewport, self._has_deck)

    def arrange(self, stage: Stage) -> None:
        self.fascia.arrange(stage, self._has_deck)
        is_left_handed = HAND.value(self.cabinet.saves.choices) == "left"
        self.deck.arrange(*self.fascia.thumbs, stage.finger, is_left_handed)

    def on_press(self, button: Button) -> None:
        if button is Button.PAUSE:
            self.cabinet.speaker.play("cabinet/pause")
            self.pause()
        else:
            self._steering.press(button)

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.deck.is_tracking(pointer) and self.fascia.console.on_pointer(pointer):
            return
        if pointer.finger is not None or not self.run.setup.mode.scheme.aims:
            self.deck.on_pointer(pointer)
            return
        field = self.fascia.field
        self._steering.point(min(max(pointer.x - field.x, 0), field.width))
        if pointer.phase != "move":
            self._steering.hold("mouse", Button.ACT if pointer.phase == "down" else None)

    def on_blur(self) -> None:
        self.pause()

    def update(self) -> None:
        if self._countdown_ticks:
            self._count_down()
            return
        self._owed_percent += self.run.speed
        if self._owed_percent >= FULL_SPEED:
            self._owed_percent -= FULL_SPEED
            self._tick()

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

    def _count_down(self) -> None:
        self._steering.forget_presses()
        if self._countdown_ticks % COUNTDOWN_BEAT_TICKS == 0:
            self.cabinet.speaker.play("cabinet/count")
        self._countdown_ticks -= 1
        if not self._countdown_ticks:
            self.cabinet.speaker.play("cabinet/go")

    def _step(self) -> None:
        for event in self.run.step(self._steering.next_controls()):
            self.view.react(event)
        if self.run.world.outcome:
            self.entry = self.cabinet.saves.add(self.run)

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas)
        self._draw_advice(canvas)
        if self._countdown_ticks:
            number = str(-(-self._countdown_ticks // COUNTDOWN_BEAT_TICKS))
            canvas.centre(logo(number, 4, "6YYyO", "r"), *self.fascia.field.centre)

    def _draw_advice(self, canvas: Canvas) -> None:
        """The controls, until the player has touched them; and whatever the game waits for."""
        cabinet, field = self.cabinet, self.fascia.field
        if self.run.world.tick < HINT_TICKS and len(self.run.changes) < 2:
            hint = cabinet.hint(self.run.setup.mode.handling.hint)
            height = len(wrap(hint, field.width - 8)) * LINE_HEIGHT + 4
            for _ in range(2):
                canvas.fill(SHADOW, field._replace(height=height))
            canvas.paragraph(hint, Box(field.x + 4, field.y + 4, field.width - 8, height))
        if prompt := self.view.prompt():
            words = prompt.words(cabinet.device, cabinet.bindings)
            canvas.text(words, field.centre[0], field.y + field.height * 2 // 3, SILVER, "centre")

    def draw_game(self, canvas: Canvas) -> None:
        score = self.run.world.score
        best = max(score, self.record_before.score)
        self.fascia.draw(canvas, [Gauge("Score", score), Gauge("Best", best), *self.view.gauges()])
        self.fascia.draw_console(canvas)
        if self._has_deck:
            self.deck.draw(canvas)
        with canvas.window(self.fascia.field):
            canvas.fill(INK, canvas.box)
            with canvas.shifted(*self.view.effects.offset):
                self.view.draw(canvas)
                self.view.effects.draw(canvas)

    def speech(self) -> list[str]:
        world = self.run.world
        return ["Playing", f"Level {world.level}", f"Lives {world.lives}"]

    def tune(self) -> str | None:
        return None if self.run.world.outcome else self.view.tune()

    def status(self) -> Status:
        return self.run.status()
