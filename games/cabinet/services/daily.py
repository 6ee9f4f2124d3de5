"""The daily challenge: one seed a game for each UTC date, the same for everyone."""

import time
from collections.abc import Collection
from zlib import crc32

from games.cabinet.setup import Setup

DAY_SECONDS = 24 * 60 * 60


def today() -> int:
    """The UTC date, as days since 1970."""
    return int(time.time() // DAY_SECONDS)


def hours_left() -> int:
    """How long today's game is still on offer, rounded up."""
    return 24 - int(time.time() % DAY_SECONDS // (60 * 60))


def date_of(day: int, form: str = "%Y-%m-%d") -> str:
    return time.strftime(form, time.gmtime(day * DAY_SECONDS))


def daily_setup(setup: Setup, day: int) -> Setup:
    seed = crc32(f"{setup.game.name}/{date_of(day)}".encode())
    return Setup(setup.game, setup.mode_name, seed, daily=day)


def streak_on(day: int, days_played: Collection[int]) -> int:
    """How many days in a row have been played. A streak stands until a whole day is missed."""
    last = first = day if day in days_played else day - 1
    while first in days_played:
        first -= 1
    return last - first
