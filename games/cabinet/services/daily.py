"""The games of a day: one Rush seed a game for each UTC date, the same for everyone."""

import re
import time
from collections.abc import Collection, Sequence
from typing import NamedTuple
from zlib import crc32

from games.cabinet.services.medals import medal_for
from games.cabinet.services.saves.document import Tries
from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import Setup
from games.core.errors import CoinlessError, quoted
from games.core.run import FULL_SPEED
from games.core.rush import RUSH
from games.engine.game import Game

DAY_SECONDS = 24 * 60 * 60
LAST_DAY = 376_000
"""Some platforms cannot write a date after the year 2999."""
GRACE_MINUTES = 15
"""A friend's clock may be this far ahead, so a link opens tomorrow's games this much early."""


class Showing(NamedTuple):
    """How the player has done at one game of a day."""

    game: Game
    tries: Tries | None

    @property
    def slowed(self) -> str:
        """Such as `at 70%`. Empty unless the first try was slowed."""
        return f"at {self.tries.speed}%" if self.tries and self.tries.speed != FULL_SPEED else ""

    @property
    def medal(self) -> int:
        if not self.tries or self.slowed:
            return 0
        return medal_for(self.game, RUSH, self.tries.score)


def with_rush(games: Sequence[Game]) -> list[Game]:
    """Only a game that has the Rush mode is among the games of a day."""
    return [game for game in games if RUSH in game.mode_names]


def showings(saves: Saves, games: Sequence[Game], day: int) -> tuple[Showing, ...]:
    return tuple(Showing(game, saves.tries(game, day)) for game in with_rush(games))


def today() -> int:
    """The UTC date, as days since 1970."""
    return int(time.time() // DAY_SECONDS)


def minutes_left() -> int:
    """How long it is until the next day's games, rounded up."""
    return 24 * 60 - int(time.time() % DAY_SECONDS // 60)


def latest_day() -> int:
    """The last day whose games can be opened."""
    return today() + (minutes_left() <= GRACE_MINUTES)


def parts_of(day: int) -> time.struct_time:
    return time.gmtime(day * DAY_SECONDS)


def date_of(day: int, form: str = "%Y-%m-%d") -> str:
    return time.strftime(form, parts_of(day))


def spelt_out(day: int) -> str:
    """Such as `Friday 4 October 2024`."""
    return date_of(day, f"%A {parts_of(day).tm_mday} %B %Y")


def day_of(date: str) -> int:
    """The day that a link names. Raises CoinlessError if it is no date, or has yet to come."""
    if found := re.fullmatch(r"([0-9]{4})-([0-9]{2})-([0-9]{2})", date):
        year, month, day = map(int, found.groups())
        # Years are counted from March, so that a leap day is the last of its year.
        year, month = divmod(year * 12 + month - 3, 12)
        day += 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 - 719_469
        if 0 <= day < LAST_DAY and date_of(day) == date:
            if day <= latest_day():
                return day
            raise CoinlessError(f"{date} has yet to come. By this device it is {date_of(today())}")
    raise CoinlessError(f"{quoted(date)} is not a date such as {date_of(today())}")


def daily_setup(game: Game, day: int) -> Setup:
    return Setup(game, RUSH, crc32(f"{game.name}/rush/{date_of(day)}".encode()), daily=day)


def dated(setup: Setup) -> Setup:
    """A setup that is about to be played, marked with the day of which it is a try, if any."""
    is_plain = not (setup.is_practice or setup.level or setup.rules_version)
    for day in (today(), latest_day(), setup.daily):
        if is_plain and day is not None and setup[:3] == daily_setup(setup.game, day)[:3]:
            return setup._replace(daily=day, is_late=day < today())
    return setup._replace(daily=None, is_late=False)


def streak_on(day: int, days_played: Collection[int]) -> int:
    """How many days in a row have been played. A streak stands until a whole day is missed."""
    last = first = day if day in days_played else day - 1
    while first in days_played:
        first -= 1
    return last - first


def in_a_row(streak: int) -> str:
    return f"{streak} day{'s' * (streak != 1)} in a row"
