"""The screen on which keys or gamepad buttons are given new jobs."""

from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.widgets.menu import Choice
from games.cabinet.widgets.panel import Panel
from games.core.clock import seconds
from games.engine.actions import Action
from games.engine.bindings import DEFAULTS, RESERVED, Bindable, default_bindings, device_of
from games.engine.gfx.palette import TEAL
from games.engine.host import Pointer
from games.engine.stage import Stage

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

PATIENCE_TICKS = seconds(6)
ALWAYS = {"keys": "Arrows, Enter and Esc work in menus", "pad": "Start always pauses too"}
LABELS = {Action.ACT: "Action", Action.FULLSCREEN: "Screen"}


class Rebinding(Panel):
    name = "rebinding"
    widest = 372

    def __init__(self, cabinet: "Cabinet", device: Bindable) -> None:
        self.heading = "Keys" if device == "keys" else "Gamepad"
        self._device = device
        self._buttons = {Choice("", partial(self._ask, each)): each for each in DEFAULTS[device]}
        self._asked: Action | None = None
        reset = Choice("Reset", partial(cabinet.choose, default_bindings(device)))
        super().__init__(
            cabinet, TEAL, [[*self._buttons, reset, Choice("Done", self.back, "back")]]
        )
        self._relabel()

    def _ask(self, button: Action) -> None:
        self._asked, self.tick = button, 0

    def on_key(self, code: str) -> bool:
        """A reserved key, or one of the other device, calls the question off."""
        button, self._asked = self._asked, None
        if button is None:
            return False
        if code in RESERVED or device_of(code) != self._device:
            self.cabinet.speaker.play("cabinet/back")
        else:
            self.cabinet.speaker.play("cabinet/confirm")
            self.cabinet.choose(self.cabinet.bindings.rebound(button, code))
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._asked = None
        if not self._asked:
            super().on_pointer(pointer)

    def _relabel(self) -> None:
        thing = "key" if self._device == "keys" else "button"
        self.message = f"Press the new {thing}" if self._asked else ALWAYS[self._device]
        for choice, button in self._buttons.items():
            name = (
                "?" if button is self._asked else self.cabinet.bindings.name(self._device, button)
            )
            choice.label = f"{LABELS.get(button, button.value.title())}: {name}"

    def arrange(self, stage: Stage) -> None:
        self.menu.flow(3 if stage.width > self.widest else 2)
        super().arrange(stage)

    def update(self) -> None:
        super().update()
        if self.tick > PATIENCE_TICKS:
            self._asked = None
        self._relabel()
