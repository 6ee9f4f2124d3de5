"""A recorded run that keeps pace with a live one."""

from typing import TYPE_CHECKING

from games.cabinet.playing.booth import new_view
from games.engine.run import Recording
from games.engine.timeline import Timeline

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet


class Rival:
    def __init__(self, cabinet: "Cabinet", recording: Recording, timeline: Timeline | None) -> None:
        self.timeline = timeline or Timeline(recording)
        silence = cabinet.speaker.silenced()
        self.view = new_view(cabinet, recording.setup, self.timeline.world, silence)

    @property
    def score(self) -> int:
        return self.timeline.world.score

    def step(self) -> None:
        self.view.update()
        self.timeline.step()

    def hurry_to_the_end(self) -> None:
        """Play some more of what is left. Call again until the timeline is over."""
        self.timeline.seek(self.timeline.length)
        self.timeline.catch_up()
