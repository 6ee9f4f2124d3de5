"""Brings a waiting run back, by playing its tape again out of sight."""

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.requests import PlayOn
from games.cabinet.services.session import Progress
from games.cabinet.services.waiting_run import WaitingRun
from games.core.timeline import Timeline
from games.engine.screen import Context


class ResumingScreen(GamePanel):
    name = "resuming"
    heading = "Continue"
    message = "Catching up"
    back_label = "Cancel"

    def __init__(self, context: Context, run: WaitingRun) -> None:
        """Raises LinkError."""
        setup, recording = run.opened()
        self._run_id = run.result.run_id
        self._setup = setup
        super().__init__(context, setup.game, [])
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
        self.context.ask(PlayOn(self._setup, Progress(self._run_id, self._own, self._rival)))

    def speech(self) -> list[str]:
        return ["Catching up"]
