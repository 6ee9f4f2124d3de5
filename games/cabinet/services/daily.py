"""The daily challenge: one seed a game for each UTC date, the same for everyone."""

import time
from zlib import crc32

from games.cabinet.setup import Setup

DAY_SECONDS = 24 * 60 * 60


def today() -> int:
    """The UTC date, as days since 1970."""
    return int(time.time() // DAY_SECONDS)


def date_of(day: int, form: str = "%Y-%m-%d") -> str:
    return time.strftime(form, time.gmtime(day * DAY_SECONDS))


def daily_setup(setup: Setup, day: int) -> Setup:
    seed = crc32(f"{setup.game.name}/{date_of(day)}".encode())
    return Setup(setup.game, setup.mode_name, seed, daily=day)
