"""What an idle arcade shows: the autopilot at play, in silence."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from games.cabinet.playing.booth import Booth
from games.cabinet.widgets.menu import Choice
from games.core.clock import seconds
from games.engine.actions import Action
from games.engine.gfx.canvas import Canvas
from games.engine.host import Pointer, Status
from games.engine.run import Run, Setup
from games.engine.scene import Scene
from games.engine.stage import Size, Stage, Viewport
from games.engine.view import Gauge

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

DEMO_TICKS = seconds(30)


class Attract(Scene):
    """Shows each of some games in turn. Confirm plays the one on show, and all else goes back."""

    name = "attract"

    def __init__(self, cabinet: "Cabinet", setups: Sequence[Setup]) -> None:
        self._cabinet = cabinet
        self._next = [*setups[1:], setups[0]]
        self._run = Run(setups[0], setups[0].new_seed())
        self._pilot = setups[0].mode.new_autopilot(self._run.world)
        console = [Choice("Play", self._play, "start"), Choice("Back", cabinet.pop, "back")]
        self._booth = Booth(cabinet, setups[0], self._run.world, console, is_silent=True)
        self._ticks = 0

    def _play(self) -> None:
        self._cabinet.start(self._run.setup)

    def size(self, viewport: Viewport) -> Size:
        return self._booth.fascia.size(viewport)

    def arrange(self, stage: Stage) -> None:
        self._booth.fascia.arrange(stage)

    def on_key(self, code: str) -> bool:
        is_unbound = self._cabinet.bindings.button(code, in_menu=True) is None
        if is_unbound:
            self._cabinet.pop()
        return is_unbound

    def on_press(self, button: Action) -> None:
        if button in (Action.CONFIRM, Action.ACT):
            self._booth.fascia.console.on_press(button)
        else:
            self._cabinet.pop()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self._booth.fascia.console.on_pointer(pointer) and pointer.phase == "up":
            self._cabinet.pop()

    def on_blur(self) -> None:
        self._cabinet.pop()

    def update(self) -> None:
        self._ticks += 1
        view = self._booth.view
        view.update()
        if self._ticks >= DEMO_TICKS:
            self._cabinet.pop()
            self._cabinet.open(Attract, self._next)
        elif not (view.effects.frozen_ticks or self._run.world.outcome):
            self._booth.react(self._run.step(self._pilot.controls()))

    def draw(self, canvas: Canvas) -> None:
        setup = self._run.setup
        self._booth.draw(canvas, Gauge("Best", self._cabinet.saves.record(setup).score))
        self._booth.fascia.console.draw(canvas, setup.game.accent, self._ticks)
        self._booth.draw_cards(canvas, self._cabinet.hint(setup.mode.control_hints.hint))
        self._booth.draw_caption(canvas, f"Demo: {setup.game.title}", setup.game.accent.light)

    def speech(self) -> list[str]:
        return ["A demo is playing"]

    def tune(self) -> None:
        return None

    def status(self) -> Status:
        return self._run.recording.status(self._run.world)
