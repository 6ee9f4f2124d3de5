"""Brings a waiting run back, by playing its tape again out of sight."""

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.requests import PlayOn
from games.cabinet.setup import Setup
from games.core.run import Recording, Run
from games.core.timeline import Timeline
from games.engine.screen import Context
from games.ui.menu import column
from games.ui.widgets import Button


class ResumingScreen(GamePanel):
    name = "resuming"
    heading = "Continue"
    message = "Catching up"

    def __init__(self, context: Context, setup: Setup, recording: Recording) -> None:
        self._setup = setup
        super().__init__(context, setup.game, column(Button("Cancel", self.back, "back")))
        self._own = Timeline(recording)
        self._rival = Timeline(setup.rival) if setup.rival else None
        self._timelines = [timeline for timeline in (self._own, self._rival) if timeline]
        for timeline in self._timelines:
            timeline.seek(self._own.length)

    def update(self) -> None:
        super().update()
        for timeline in self._timelines:
            timeline.catch_up()
        if any(timeline.is_seeking for timeline in self._timelines):
            self.message = f"Catching up: {100 * self._own.world.tick // self._own.length}%"
            return
        run = Run(self._own.recording, self._own.world)
        self.context.ask(PlayOn(self._setup, run, self._rival))

    def speech(self) -> list[str]:
        return ["Catching up", self.menu.focus.label]
