"""The autopilot's try at a level, a few ticks a frame so that the screen stays alive."""

from games.cabinet.parts.game_frame import new_playback
from games.cabinet.services.settings import Settings
from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.clock import as_time, seconds
from games.engine.gfx.canvas import Canvas
from games.engine.speaker import Speaker
from games.ui.decor import fitted

TICKS_A_FRAME = 4
MOST_TICKS = seconds(4 * 60)


class PilotsTry:
    def __init__(self, setup: Setup, speaker: Speaker, settings: Settings) -> None:
        self._world = world = setup.new_run().world
        self._pilot = setup.mode.new_autopilot(world)
        self._playback = new_playback(setup, world, speaker.silenced(), settings)

    @property
    def is_over(self) -> bool:
        return self._world.outcome is not None or self._world.tick >= MOST_TICKS

    @property
    def words(self) -> str:
        time = as_time(self._world.tick)
        if not self.is_over:
            return "The autopilot is trying your level."
        if self._world.outcome == "won":
            return f"The autopilot cleared it in {time}."
        deed = "lost" if self._world.outcome else "gave up"
        return f"The autopilot {deed} after {time}. A person may still clear it."

    def update(self) -> None:
        for _ in range(TICKS_A_FRAME):
            self._playback.advance(lambda: self._world.step(self._pilot.controls()), True)

    def draw(self, canvas: Canvas, room: Box) -> None:
        size = self._playback.view.size
        canvas.stretch(size, fitted(size, room), self._playback.draw)
