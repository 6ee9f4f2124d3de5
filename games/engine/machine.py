"""The frame loop and the scene stack."""

from typing import NamedTuple

from games.engine.actions import Action, Held
from games.engine.bindings import Bindings, device_of
from games.engine.control_hints import Device
from games.engine.frame_clock import FrameClock
from games.engine.gfx.canvas import Canvas
from games.engine.host import Focus, Host, HostEvent, Key, Pad, PadUnplugged, Pointer, Status
from games.engine.pads import Pads
from games.engine.run import NO_STATUS
from games.engine.scene import Scene
from games.engine.speaker import Speaker
from games.engine.stage import Stage, Viewport


class _Layout(NamedTuple):
    """A stage, and all that it was arranged for."""

    scene: Scene
    viewport: Viewport
    device: Device
    stage: Stage


class Machine:
    """Each frame: hand input to the top scene, run the ticks that are due, and draw."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.speaker = Speaker(host)
        self.held: Held = {}
        self.bindings = Bindings({})
        self.device: Device = "touch" if host.preferences().uses_touch else "keys"
        """The one last used."""
        self.scenes: list[Scene] = []
        self._pads = Pads()
        self._spoken: list[str] = []
        self._canvas = Canvas(host)
        self._clock = FrameClock()
        self._layout: _Layout | None = None
        self._shown: _Layout | None = None

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def switch(self, scene: Scene) -> None:
        """Leave every scene for this one."""
        self._restack([scene])

    def clear(self) -> None:
        self._restack([])

    def _restack(self, scenes: list[Scene]) -> None:
        for scene in self.scenes:
            if scene not in scenes:
                scene.on_leave()
        self.scenes = scenes
        self.held.clear()  # The key that left one scene must not act in the next.

    def status(self) -> Status:
        return NO_STATUS | self.scene.status() | {"scene": self.scene.name}

    async def run(self) -> None:
        self.host.offer_status(self.status)
        while (now_ms := await self.host.next_frame()) is not None:
            self.frame(now_ms)
        for scene in self.scenes:
            scene.on_leave()

    def frame(self, now_ms: float) -> None:
        viewport = self.host.viewport()
        for event in self.host.poll():
            self.handle(event, self._stage(viewport))
        ticks = self._clock.ticks_due(now_ms)
        for _ in range(ticks):
            self._stage(viewport)
            self.update()
        self.speaker.update(now_ms, self.scene.tune())
        stage = self._stage(viewport)
        if ticks or self._shown is not self._layout:
            self._shown = self._layout
            self._canvas.begin(stage.width, stage.height)
            self.draw(self._canvas)
            self.host.show(stage, self._canvas.commands)
            self._speak()

    def _speak(self) -> None:
        speech = self.speech()
        if news := [part for part in speech if part and part not in self._spoken]:
            self.host.announce(" ".join(part + "." * part[-1].isalnum() for part in news))
        self._spoken = speech

    def _stage(self, viewport: Viewport) -> Stage:
        """The top scene's stage, which it has been arranged for."""
        if self._layout is None or self._layout[:3] != (self.scene, viewport, self.device):
            stage = viewport.stage(self.scene.size(viewport))
            self.scene.arrange(stage)
            self._layout = _Layout(self.scene, viewport, self.device, stage)
        return self._layout.stage

    def handle(self, event: HostEvent, stage: Stage) -> None:
        match event:
            case Key():
                self._on_key(event)
            case Pad():
                for key in self._pads.keys(event):
                    self._on_key(key)
            case PadUnplugged(number):
                self._pads.keys(Pad(number))
                self._let_go()
            case Pointer(phase, x, y, finger):
                if phase == "up":  # Not sooner, or the layout would shift under the press.
                    self.device = "mouse" if finger is None else "touch"
                x, y = int(x // stage.scale), int(y // stage.scale)
                self.scene.on_pointer(Pointer(phase, x, y, finger))
            case Focus(gained):
                self.speaker.focused = gained
                if not gained:
                    self._let_go()

    def _on_key(self, key: Key) -> None:
        if not key.down:
            self.held.pop(key.code, None)
            return
        self.device = device_of(key.code)
        button = self.bindings.button(key.code, self.scene.is_menu)
        if not self.scene.on_key(key.code) and button:
            self.held[key.code] = button
            self.press(button)

    def _let_go(self) -> None:
        self.held.clear()
        self.scene.on_blur()

    def speech(self) -> list[str]:
        return self.scene.speech()

    def press(self, button: Action) -> None:
        self.scene.on_press(button)

    def update(self) -> None:
        self.scene.update()

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
