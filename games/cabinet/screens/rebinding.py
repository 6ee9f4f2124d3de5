"""The screen on which keys or gamepad buttons are given new jobs."""

from functools import partial

from games.cabinet.services.settings import Settings
from games.core.clock import seconds
from games.engine.actions import Action
from games.engine.bindings import DEFAULTS, RESERVED, Bindable, default_bindings, device_of
from games.engine.gfx.palette import TEAL, Ramp
from games.engine.gfx.surface import Surface
from games.engine.host import Key, Pointer
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui import widget_art as art
from games.ui.menu import dealt
from games.ui.panel import Panel
from games.ui.widgets import Button

PATIENCE_TICKS = seconds(6)
ALWAYS = {"keys": "Arrows, Enter and Esc work in menus", "pad": "Start always pauses too"}
LABELS = {Action.ACT: "Action", Action.FULLSCREEN: "Screen"}

ASKING = "?"


class Binding(Button):
    """Its label is a job and the name of a key, as in `Pause: P`."""

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        job, _, key_name = self.label.partition(": ")
        look = art.Look(accent, key_name == ASKING, has_focus, is_down)
        surface.draw(art.binding(*self.box[2:], job, key_name, look), *self.box[:2])


class RebindingScreen(Panel):
    name = "rebinding"
    widest = 400
    back_label = "Done"

    def __init__(self, context: Context, settings: Settings, device: Bindable) -> None:
        self.heading = "Keys" if device == "keys" else "Gamepad"
        self._device = device
        self._settings = settings
        self._actions = {Binding("", partial(self._ask, each)): each for each in DEFAULTS[device]}
        self._asked: Action | None = None
        reset = Button("Reset", partial(settings.choose, default_bindings(device)), icon="restart")
        super().__init__(context, TEAL, [[*self._actions, reset]])
        self._relabel()

    def _ask(self, action: Action) -> None:
        self._asked, self.tick = action, 0

    def on_key(self, key: Key) -> bool:
        """A reserved key, or one of the other device, calls the question off."""
        code = key.code
        action, self._asked = self._asked, None
        if action is None:
            return False
        if code in RESERVED or device_of(code) != self._device:
            self.context.speaker.play("cabinet/back")
        else:
            self.context.speaker.play("cabinet/confirm")
            self._settings.choose(self.context.input.bindings.rebound(action, code))
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._asked = None
        if not self._asked:
            super().on_pointer(pointer)

    def _relabel(self) -> None:
        thing = "key" if self._device == "keys" else "button"
        self.message = f"Press the new {thing}" if self._asked else ALWAYS[self._device]
        for button, action in self._actions.items():
            name = (
                ASKING
                if action is self._asked
                else self.context.input.bindings.name(self._device, action)
            )
            button.label = f"{LABELS.get(action, action.value.title())}: {name}"

    def lay_out_body(self, stage: Stage) -> int:
        self.set_rows(dealt(self.menu.buttons[1:], 3 if stage.width > self.widest else 2))
        return super().lay_out_body(stage)

    def update(self) -> None:
        super().update()
        if self.tick > PATIENCE_TICKS:
            self._asked = None
        self._relabel()
