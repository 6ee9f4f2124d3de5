"""Finds how a recording really ends, by playing it out of sight a little at a time."""

from games.cabinet.services.rivalry import Standing, marks, mismatch, standing_of
from games.cabinet.services.sharing import Sendable
from games.cabinet.setup import Setup
from games.core.clock import as_time
from games.core.run import Recording
from games.core.tape import Tape
from games.core.timeline import Timeline

SLICE_SECONDS = 0.004


class RunCheck:
    def __init__(self, setup: Setup, recording: Recording) -> None:
        self.setup = setup
        self.recording = recording
        self._timeline = Timeline(recording)
        self._timeline.seek(self._timeline.length)

    def update(self, on_show: Timeline) -> None:
        """Play on. What the player has already watched or sought through is skipped."""
        if on_show.world.tick > self._timeline.world.tick:
            self._timeline.marks = list(on_show.marks)
            self._timeline.seek(self._timeline.length)
        self._timeline.catch_up(SLICE_SECONDS)

    @property
    def standing(self) -> Standing | None:
        """What the run comes to. None until that is known."""
        timeline = self._timeline
        return standing_of(timeline.world, self.recording.by) if timeline.is_over else None

    @property
    def words(self) -> str:
        """Who scored what. What the link says is never given as a fact."""
        recording, standing, end = self.recording, self.standing, self._timeline.world
        claim, who = recording.claim, recording.by or "This run"
        if standing is None:
            return f"Checking the score of {claim.score:,}…" if claim else "Checking the score…"
        if claim and recording.belies(end):
            return mismatch(claim, end)
        marked = marks(recording)
        return f"{who} scored {standing.score:,} in {as_time(end.tick)}{marked}."

    def for_sending(self) -> Sendable:
        """The run with its true result, whatever its link said."""
        self._timeline.finish()
        end, by = self._timeline.world, self.recording.by
        tape = Tape(*map(bytes, self.recording.tape.tracks))
        tape.cut(end.tick)
        recording = self.recording._replace(tape=tape).signed(end, by)
        return Sendable(self.setup, recording, standing_of(end, by))
