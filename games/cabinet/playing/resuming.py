"""Brings an unfinished run back, by playing its tape again out of sight."""

from typing import TYPE_CHECKING

from games.cabinet.playing.play import Play
from games.cabinet.widgets.menu import Choice, column
from games.cabinet.widgets.panel import GamePanel
from games.engine.run import Recording, Run
from games.engine.timeline import Timeline

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet


class Resuming(GamePanel):
    name = "resuming"
    heading = "Continue"
    message = "Catching up"

    def __init__(self, cabinet: "Cabinet", recording: Recording) -> None:
        setup = recording.setup
        super().__init__(cabinet, setup.game, column(Choice("Cancel", self.back, "back")))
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
        setup, seed, speed, tape = self._own.recording
        play = Play(self.cabinet, Run(setup, seed, speed, (self._own.world, tape)), self._rival)
        self.cabinet.enter(setup, play)
        play.pause()

    def speech(self) -> list[str]:
        return ["Catching up", self.menu.focus.label]
