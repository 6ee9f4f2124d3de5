"""A run in progress."""

from typing import TYPE_CHECKING

from games.cabinet.dialogs import Pause, Results
from games.cabinet.fascia import Fascia
from games.cabinet.menu import Choice, Menu, column
from games.engine.buttons import Button
from games.engine.clock import seconds
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import INK
from games.engine.host import Pointer, Status
from games.engine.run import Run
from games.engine.scene import Scene
from games.engine.stage import Size, Stage, Viewport
from games.engine.steering import Steering
from games.engine.view import Gauge

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

COUNTDOWN_BEAT_TICKS = seconds(0.35)
COUNTDOWN_TICKS = 3 * COUNTDOWN_BEAT_TICKS
LINGER_TICKS = seconds(0.9)
"""How long the last moment of a game stays in view before the results."""


class Play(Scene):
    name = "play"

    def __init__(self, cabinet: "Cabinet", run: Run) -> None:
        self.cabinet = cabinet
        self.run = run
        mode, game = run.setup.mode, run.setup.game
        self.view = mode.new_view(run.world, cabinet.speaker)
        if wardrobe := game.load().wardrobe:
            self.view.outfit = wardrobe.outfit(cabinet.saves.choices)
        self.record_before = cabinet.saves.record(run.setup)
        commands = {"start": self.start, "restart": self.restart, "exit": cabinet.open_lobby}
        console = [Choice(label, commands[command]) for label, command in game.load().console]
        console.append(Choice("Pause", self.pause, sound="pause"))
        self.fascia = Fascia(self.view.size, game.accent, Menu(cabinet.speaker, column(*console)))
        self._steering = Steering(mode.scheme, cabinet.held)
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

    def size(self, viewport: Viewport) -> Size:
        return self.fascia.size(viewport)

    def arrange(self, stage: Stage) -> None:
        self.fascia.arrange(stage)

    def on_press(self, button: Button) -> None:
        if button is Button.PAUSE:
            self.cabinet.speaker.play("cabinet/pause")
            self.pause()
        else:
            self._steering.press(button)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.fascia.console.on_pointer(pointer) or not self.run.setup.mode.scheme.aims:
            return
        field = self.fascia.field
        self._steering.point(min(max(pointer.x - field.x, 0), field.width))
        if pointer.phase == "down":
            self._steering.press(Button.ACT)

    def on_blur(self) -> None:
        self.pause()

    def update(self) -> None:
        if self._countdown_ticks:
            self._count_down()
            return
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
            self.cabinet.saves.add(self.run)

    def draw(self, canvas: Canvas) -> None:
        self.draw_game(canvas)
        self.fascia.draw_console(canvas)
        if self._countdown_ticks:
            number = str(-(-self._countdown_ticks // COUNTDOWN_BEAT_TICKS))
            canvas.centre(logo(number, 4, "6YYyO", "r"), *self.fascia.field.centre)

    def draw_game(self, canvas: Canvas) -> None:
        score = self.run.world.score
        best = max(score, self.record_before.score)
        self.fascia.draw(canvas, [Gauge("Score", score), Gauge("Best", best), *self.view.gauges()])
        with canvas.window(self.fascia.field):
            canvas.fill(INK, canvas.box)
            with canvas.shifted(*self.view.effects.offset):
                self.view.draw(canvas)
                self.view.effects.draw(canvas)

    def tune(self) -> str | None:
        return None if self.run.world.outcome else self.view.tune()

    def status(self) -> Status:
        return self.run.status()
