"""The frame loop and the scene stack."""

from games.engine.buttons import BUTTON_OF_KEY, Button, Held
from games.engine.clock import Clock
from games.engine.gfx.canvas import Canvas
from games.engine.host import Focus, Host, HostEvent, Key, Pointer, Status
from games.engine.run import NO_STATUS
from games.engine.scene import Scene
from games.engine.speaker import Speaker
from games.engine.stage import Stage, Viewport


class Machine:
    """Each frame: hand input to the top scene, run the ticks that are due, and draw."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.speaker = Speaker(host)
        self.held: Held = {}
        self.scenes: list[Scene] = []
        self._canvas = Canvas(host)
        self._clock = Clock()
        self._arranged: tuple[Scene, Viewport, Stage] | None = None
        self._shown: tuple[Scene, Viewport, Stage] | None = None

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
        if ticks or self._shown is not self._arranged:
            self._shown = self._arranged
            self._canvas.begin(stage.width, stage.height)
            self.draw(self._canvas)
            self.host.show(stage, self._canvas.commands)

    def _stage(self, viewport: Viewport) -> Stage:
        """The top scene's stage, which it has been arranged for."""
        if self._arranged is None or self._arranged[:2] != (self.scene, viewport):
            stage = viewport.stage(self.scene.size(viewport))
            self.scene.arrange(stage)
            self._arranged = (self.scene, viewport, stage)
        return self._arranged[2]

    def handle(self, event: HostEvent, stage: Stage) -> None:
        match event:
            case Key(code, down=True) if code in BUTTON_OF_KEY:
                self.held[code] = BUTTON_OF_KEY[code]
                self.press(BUTTON_OF_KEY[code])
            case Key(code, down=False):
                self.held.pop(code, None)
            case Pointer(phase, x, y, finger):
                x, y = int(x // stage.scale), int(y // stage.scale)
                self.scene.on_pointer(Pointer(phase, x, y, finger))
            case Focus(gained):
                self.speaker.focused = gained
                if not gained:
                    self.held.clear()
                    self.scene.on_blur()

    def press(self, button: Button) -> None:
        self.scene.on_press(button)

    def update(self) -> None:
        self.scene.update()

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
