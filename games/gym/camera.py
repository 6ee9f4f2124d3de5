"""Films a run for an environment. Importing this imports pygame."""

import numpy as np
from numpy.typing import NDArray

from games.api.picture import silent_playback
from games.cabinet.setup import Setup
from games.core.controls import Controls
from games.core.run import Recording, Run
from games.core.world import Event
from games.hosts.pygame_monitor import Monitor
from games.pacman.arcade.hud import STRIP_HEIGHT
from games.pacman.units import LARGEST_FIELD


class Camera:
    """Its frames are of one size for all levels, with a smaller field in the middle."""

    def __init__(self, setup: Setup, has_window: bool) -> None:
        self._setup = setup
        self._has_window = has_window
        self._playback = silent_playback(setup, setup.new_run().world)
        self.size = self._playback.view.size
        if setup.game.name == "pacman":  # The one game whose field depends on the level.
            self.size = (LARGEST_FIELD[0], LARGEST_FIELD[1] + STRIP_HEIGHT)
        self._monitor = Monitor(self.size, setup.title)
        self._is_painted = False

    def film(self, recording: Recording) -> Run:
        """A new run, whose every tick the camera follows."""
        run = _FilmedRun(recording, self)
        self._playback = silent_playback(self._setup, run.world)
        self.follow([])
        return run

    def follow(self, events: list[Event]) -> None:
        view = self._playback.view
        view.update()
        for event in events:
            view.react(event)
        self._is_painted = False
        if self._has_window:
            self._paint()
            self._monitor.show()

    def frame(self) -> NDArray[np.uint8]:
        self._paint()
        width, height = self.size
        return np.frombuffer(bytearray(self._monitor.rgb()), np.uint8).reshape(height, width, 3)

    def close(self) -> None:
        self._monitor.close()

    def _paint(self) -> None:
        if not self._is_painted:
            self._monitor.paint(self._playback.view.size, self._playback.draw)
            self._is_painted = True


class _FilmedRun(Run):
    def __init__(self, recording: Recording, camera: Camera) -> None:
        super().__init__(recording)
        self._camera = camera

    def step(self, controls: Controls) -> list[Event]:
        events = super().step(controls)
        self._camera.follow(events)
        return events
