"""Every game in every mode, and random players for them."""

import json
import random

import pytest

from games.cabinet.services.links import read_replay
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.controls import Controls
from games.core.tape import AIMS
from games.core.timeline import Timeline
from tools.record_runs import FOLDER


def name_of(setup):
    return f"{setup.game.name}-{setup.mode_name}"


SETUPS = [Setup(game, mode) for game in GAMES for mode in game.load().modes]
every_mode = pytest.mark.parametrize("setup", SETUPS, ids=name_of)


def mashing(scheme, seed):
    """Endless random controls, of the kinds that the scheme allows."""
    chance = random.Random(seed)
    while True:
        held = chance.choice((None, *scheme.holds))
        aim = chance.randrange(AIMS) if scheme.aims and not held and chance.random() < 0.5 else None
        controls = Controls(held, None, scheme.acts and chance.random() < 0.5, aim)
        yield controls._replace(tapped=chance.choice((None, *scheme.taps)))
        yield from [controls] * chance.randrange(20)


def piloted(setup, ticks, seed=1):
    """A run that the autopilot has played."""
    run = setup._replace(seed=seed).new_run()
    pilot = setup.mode.new_autopilot(run.world)
    while not run.world.outcome and run.world.tick < ticks:
        run.step(pilot.controls())
    return run


def kept_runs():
    """The recordings that every version must replay to the same result."""
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(FOLDER.glob("*.json"))}


def replayed(link):
    """The status at the end of a replay."""
    timeline = Timeline(read_replay(GAMES, link)[1])
    timeline.finish()
    return timeline.status()
