"""Finds each game's busiest stretch of play."""

from typing import NamedTuple

from games.api.picture import silent_playback
from games.cabinet.setup import Setup
from games.core.clock import seconds
from games.core.links.codec import write_run
from games.core.timeline import Timeline
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.speaker import Nowhere

SEED = 1
SEARCHED_TICKS = seconds(10 * 60)
STRETCH_SECONDS = 10
SETTLING_TICKS = seconds(5)


class Scene(NamedTuple):
    link: str
    """A replay whose last fifteen seconds begin with the busiest ten."""
    ticks: int


def busiest_scene(game: Game, mode: str = "arcade") -> Scene:
    """The ten seconds with the most draw calls, in up to ten minutes of the autopilot's play."""
    setup = Setup(game, mode, SEED)
    run = setup.new_run()
    pilot = setup.mode.new_autopilot(run.world)
    while not run.world.outcome and run.world.tick < SEARCHED_TICKS:
        run.step(pilot.controls())
    calls = _calls_each_second(setup, Timeline(run.recording))[:-6]
    starts = range(60, len(calls) - STRETCH_SECONDS)  # Long enough a run to time its replay.
    start = max(starts, key=lambda at: sum(calls[at : at + STRETCH_SECONDS]))
    run.tape.cut(seconds(start + STRETCH_SECONDS) + SETTLING_TICKS)
    return Scene(f"#{write_run(run.recording)}", run.tape.ticks)


def _calls_each_second(setup: Setup, timeline: Timeline) -> list[int]:
    canvas, playback = Canvas(Nowhere()), silent_playback(setup, timeline.world)
    calls = []
    while not timeline.is_over:
        playback.advance(timeline.step, through_freezes=True)
        if timeline.world.tick % seconds(1) == 0:
            canvas.begin(*playback.view.size)
            playback.draw(canvas)
            calls.append(len(canvas.commands))
    return calls
