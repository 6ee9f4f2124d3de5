"""`python -m tests.hosts.saver SCORE...` saves a run with each score, on a line of input.

With `--stall` first, it stops for good halfway through writing the first one.
"""

import os
import sys

from games.cabinet.saves.keeper import Saves
from games.catalog import GAMES
from games.engine.run import Run, Setup
from games.hosts.desktop import DesktopHost

SETUP = Setup(GAMES[0])


def stall(descriptor):
    os.ftruncate(descriptor, 20)
    print("stalled", flush=True)
    input()


def save(saves, score):
    run = Run(SETUP, seed=1)
    run.world.score = score
    saves.add(run)


def main(*arguments):
    saves = Saves(DesktopHost(), sys.exit)
    print("ready", flush=True)
    input()
    for argument in arguments:
        if argument == "--stall":
            os.fsync = stall
        else:
            save(saves, int(argument))


if __name__ == "__main__":
    main(*sys.argv[1:])
