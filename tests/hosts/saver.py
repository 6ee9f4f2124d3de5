"""`python -m tests.hosts.saver SCORE...` saves a run with each score, on a line of input.

With `--stall` first, it stops for good halfway through writing the first one.
"""

import os
import sys

from games.cabinet.services.saves.document import Result
from games.cabinet.services.saves.store import Saves, slot_of
from games.cabinet.services.storage import Storage
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.hosts.desktop import DesktopHost

SETUP = Setup(GAMES[0])


def stall(descriptor):
    os.ftruncate(descriptor, 20)
    print("stalled", flush=True)
    input()


def save(saves, score):
    saves.count(Result(os.urandom(8).hex(), slot_of(SETUP), score, 1, 0, False, 100), "")


def main(*arguments):
    saves = Saves(Storage(DesktopHost(), sys.exit), sys.exit)
    print("ready", flush=True)
    input()
    for argument in arguments:
        if argument == "--stall":
            os.fsync = stall
        else:
            save(saves, int(argument))


if __name__ == "__main__":
    main(*sys.argv[1:])
