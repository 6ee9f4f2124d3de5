"""Going back and forth in a run, from copies of its world that are kept along the way."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import islice
from time import perf_counter

from games.core.clock import seconds
from games.core.digest import digest
from games.core.run import Recording, Run, Status
from games.core.world import Event, World

MOST_MARKS = 200
LEAST_TICKS_BETWEEN_MARKS = seconds(10)
SLICE_SECONDS = 0.01
"""The most that catching up takes at a time, so that the screen never freezes."""

REWIND_REACH_TICKS = seconds(15)
REWIND_MARK_TICKS = 20


class Timeline:
    """Plays a recording, and seeks in it."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.world = recording.new_world()
        self.length = recording.tape.ticks
        self.goal = 0
        self._controls = recording.tape.read()
        self._spacing = max(self.length // MOST_MARKS, LEAST_TICKS_BETWEEN_MARKS)
        self.marks = [deepcopy(self.world)]
        """Copies of the world at evenly spaced ticks, as far as it has been played."""

    @property
    def is_over(self) -> bool:
        return self.world.tick >= self.length or self.world.outcome is not None

    @property
    def is_seeking(self) -> bool:
        return self.world.tick < self.goal and not self.is_over

    def step(self) -> list[Event]:
        if self.is_over:
            return []
        events = self.world.step(next(self._controls))
        if self.world.tick == len(self.marks) * self._spacing:
            self.marks.append(deepcopy(self.world))
        return events

    def seek(self, tick: int) -> None:
        """Set out for a tick. `world` may be another object afterwards; `catch_up` gets there."""
        self.goal = min(max(tick, 0), self.length)
        mark = self.marks[min(self.goal // self._spacing, len(self.marks) - 1)]
        if not mark.tick <= self.world.tick <= self.goal:
            self.world = deepcopy(mark)
            self._controls = self.recording.tape.read(mark.tick)

    def catch_up(self, most_seconds: float = SLICE_SECONDS) -> None:
        deadline = perf_counter() + most_seconds
        while self.is_seeking and perf_counter() < deadline:
            self.step()

    def finish(self) -> None:
        while not self.is_over:
            self.step()

    def status(self) -> Status:
        status = self.recording.status(self.world)
        return status | {"digest": digest(self.world)} if self.is_over else status


class Rewinder:
    """Takes a run back as if its last ticks had never been played."""

    def __init__(self, run: Run, marks: Sequence[World] = ()) -> None:
        """A run that has been continued comes with the `marks` of the timeline that replayed it."""
        self._run = run
        self._marks = [*marks, deepcopy(run.world)]
        self._earliest = max(self._marks[0].tick, run.world.tick - REWIND_REACH_TICKS)

    def note(self) -> None:
        """Keep a copy of the world if one is due. Call this after each tick."""
        world, marks = self._run.world, self._marks
        self._earliest = max(self._earliest, world.tick - REWIND_REACH_TICKS)
        if world.tick - marks[-1].tick >= REWIND_MARK_TICKS:
            marks.append(deepcopy(world))
            while len(marks) > 1 and marks[1].tick <= self._earliest:
                del marks[0]

    def go_back(self, ticks: int) -> bool:
        """Go back so many ticks, or as far as is kept. Tells whether the run moved at all."""
        run = self._run
        goal = max(run.world.tick - ticks, self._earliest)
        if goal == run.world.tick:
            return False
        while self._marks[-1].tick > goal:
            self._marks.pop()
        run.world = deepcopy(self._marks[-1])
        for controls in islice(run.tape.read(run.world.tick), goal - run.world.tick):
            run.world.step(controls)
            self.note()
        run.tape.cut(goal)
        return True
