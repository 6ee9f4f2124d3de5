"""Short visits that several tests begin with."""

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.links.codec import write_run
from games.engine.host import Key
from tests.modes import piloted
from tests.rig import FakeHost, Rig

INVADERS = "game=invaders&mode=arcade&seed=1"
FRIENDS_RUN = write_run(piloted(Setup(GAMES[1], "arcade"), 900).recording)


def visit(link=None, storage=None):
    return Rig(link, FakeHost(storage=storage))


def score_some(rig, more_than=0):
    """Fire until the score has passed a mark."""
    rig.send(Key("Space", True))
    while rig.world.score <= more_than:
        rig.wait(5)
    rig.send(Key("Space", False))
    return rig.world.score


def left_waiting(storage):
    """A visit that has left a run of Invaders Arcade by the browser's Back, and its score."""
    rig = visit(INVADERS, storage).follow("Start game")
    score = score_some(rig)
    rig.back()
    return rig, score


def continued(link, storage):
    rig = visit(link, storage).follow("Continue")
    rig.wait_for("pause")
    rig.click("Resume")
    return rig


def lose_at_breakout(rig):
    rig.press("Space")
    rig.send(Key("ArrowLeft", True))
    rig.wait_for("results")
    rig.send(Key("ArrowLeft", False))
    rig.wait(60)
    return rig


def record_of(storage, link=INVADERS):
    rig = visit(link, dict(storage))
    return rig.services.saves.record(rig.screen.setup)


def waiting_in(storage):
    return [run.name for run in visit(None, dict(storage)).services.waiting_runs.all()]
