"""The frame loop."""

from typing import NamedTuple, Protocol

from games.core.run import Status
from games.engine.actions import Action
from games.engine.bindings import device_of
from games.engine.control_hints import Device
from games.engine.frame_clock import FrameClock
from games.engine.gfx.canvas import Canvas
from games.engine.host import (
    ControlUsed,
    Focus,
    Host,
    HostEvent,
    Key,
    Outline,
    Pad,
    PadUnplugged,
    Pointer,
    Wheel,
)
from games.engine.input import Input
from games.engine.pads import Pads
from games.engine.screen import Screen
from games.engine.speaker import Speaker
from games.engine.stage import Stage, Viewport

DESCRIBE_TICKS = 6
"""Until a menu is used, the host is told of the screen's words and widgets only this often."""


class App(Protocol):
    """What the loop runs: whatever holds the screens, and lies over all of them."""

    @property
    def screen(self) -> Screen:
        """The screen on top."""

    def arrange(self, stage: Stage) -> None: ...

    def on_event(self, event: HostEvent) -> bool:
        """Hear of every event first. True keeps it from going any further."""

    def on_key(self, key: Key) -> bool:
        """Hear of each key or gamepad press. True keeps it from becoming an action."""

    def on_action(self, action: Action) -> None: ...

    def on_pointer(self, pointer: Pointer) -> None: ...

    def update(self) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def outline(self) -> Outline: ...

    def tune(self) -> str | None: ...

    def status(self) -> Status: ...

    def close(self) -> None: ...


class _Layout(NamedTuple):
    """A stage, and all that it was arranged for."""

    screen: Screen
    edition: int
    viewport: Viewport
    device: Device
    stage: Stage


class Loop:
    """Each frame: hand input to the top screen, run the ticks that are due, and draw."""

    def __init__(self, host: Host, app: App, speaker: Speaker, input_: Input) -> None:
        self._host = host
        self._app = app
        self._speaker = speaker
        self._input = input_
        self._pads = Pads()
        self._spoken: tuple[str, ...] = ()
        self._undescribed_ticks = 0
        self._outline: tuple[Stage, Outline] | None = None
        self._canvas = Canvas(host)
        self._clock = FrameClock()
        self._layout: _Layout | None = None
        self._shown: _Layout | None = None

    async def run(self) -> None:
        self._host.offer_status(self._app.status)
        while (now_ms := await self._host.next_frame()) is not None:
            self.frame(now_ms)
        self._app.close()

    def frame(self, now_ms: float) -> None:
        host, app = self._host, self._app
        viewport = host.viewport()
        events = host.poll()
        for event in events:
            self._handle(event, self._stage(viewport))
            if isinstance(event, ControlUsed):  # The page's focus must follow each step of ours.
                self._describe(self._stage(viewport))
        ticks = self._clock.ticks_due(now_ms)
        for _ in range(ticks):
            self._stage(viewport)
            app.update()
        self._speaker.update(now_ms, app.tune())
        stage = self._stage(viewport)
        if ticks or self._shown is not self._layout:
            is_new, self._shown = self._shown is not self._layout, self._layout
            self._canvas.begin(stage.width, stage.height)
            app.draw(self._canvas)
            host.show(stage, self._canvas.commands)
            self._undescribed_ticks += DESCRIBE_TICKS if is_new else ticks
        if (events and app.screen.is_menu) or self._undescribed_ticks >= DESCRIBE_TICKS:
            self._undescribed_ticks = 0
            self._describe(stage)

    def _describe(self, stage: Stage) -> None:
        """Tell the host what is on the screen, and have what is new in it spoken."""
        outline = self._app.outline()
        if (stage, outline) != self._outline:
            self._outline = (stage, outline)
            self._host.show_outline(stage, outline)
        speech = outline.texts
        if news := [part for part in speech if part not in self._spoken]:
            self._host.announce(" ".join(part + "." * part[-1].isalnum() for part in news))
        self._spoken = speech

    def _stage(self, viewport: Viewport) -> Stage:
        """The top screen's stage, which it has been arranged for."""
        screen = self._app.screen
        needs = (screen, screen.edition, viewport, self._input.device)
        if self._layout is None or self._layout[:-1] != needs:
            stage = viewport.stage(screen.size(viewport))
            self._app.arrange(stage)
            self._layout = _Layout(*needs, stage)
        return self._layout.stage

    def _handle(self, event: HostEvent, stage: Stage) -> None:
        if self._app.on_event(event):
            return
        match event:
            case Key():
                self._on_key(event)
            case Pad():
                for key in self._pads.keys(event):
                    self._on_key(key)
            case PadUnplugged(number):
                self._pads.keys(Pad(number))
                self._input.forget_pad(number)
                self._let_go()
            case Pointer(phase, x, y, finger):
                self._on_pointer(
                    Pointer(phase, int(x // stage.scale), int(y // stage.scale), finger)
                )
            case Wheel(pixels):
                self._app.screen.on_wheel(
                    round(pixels * self._host.viewport().pixel_ratio / stage.scale)
                )
            case Focus(gained):
                self._speaker.focused = gained
                if not gained:
                    self._let_go()

    def _on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase == "down":
            self._input.fingers.add(pointer.finger)
        elif pointer.phase != "move":
            self._input.fingers.discard(pointer.finger)
        if pointer.phase == "up":  # Not sooner, or the layout would shift under the press.
            self._input.device = "mouse" if pointer.finger is None else "touch"
        self._app.on_pointer(pointer)

    def _on_key(self, key: Key) -> None:
        if not key.down:
            self._input.held.pop(key.code, None)
            self._input.down.pop((key.pad, key.code), None)
            return
        self._input.down[key.pad, key.code] = key
        if key.pad is not None:
            self._input.note_pad(key.pad)
        screen = self._app.screen
        self._input.device = device_of(key.code)
        action = self._input.bindings.action(key.code, screen.is_menu)
        if not self._app.on_key(key) and action:
            self._input.held[key.code] = action
            self._app.on_action(action)

    def _let_go(self) -> None:
        self._input.held.clear()
        self._input.fingers.clear()
        self._input.down.clear()
        self._app.screen.on_blur()
