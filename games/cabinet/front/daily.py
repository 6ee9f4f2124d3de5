"""The daily challenge: one seed a game for each UTC date, the same for everyone."""

import time
from functools import partial
from typing import TYPE_CHECKING
from zlib import crc32

from games.cabinet.widgets.menu import Choice, column
from games.cabinet.widgets.panel import Panel
from games.engine.run import Setup

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

DAY_SECONDS = 24 * 60 * 60


def today() -> int:
    return int(time.time() // DAY_SECONDS)


def date_of(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * DAY_SECONDS))


def challenge(setup: Setup, day: int) -> Setup:
    seed = crc32(f"{setup.game.name}/{date_of(day)}".encode())
    return Setup(setup.game, setup.mode_name, seed, daily=day)


class Daily(Panel):
    name = "daily"
    heading = "Daily"

    def __init__(self, cabinet: "Cabinet", setup: Setup) -> None:
        day = today()
        play = Choice("Play today's game", partial(cabinet.start, challenge(setup, day)), "start")
        super().__init__(
            cabinet, setup.game.accent, column(play, Choice("Back", self.back, "back"))
        )
        streak = cabinet.saves.streak(setup.game)
        self.message = "Everyone gets the same game today. Finish one each day to build a streak."
        self.figures = (
            ("Date (UTC)", date_of(day)),
            ("Mode", setup.mode_name.title()),
            ("Today", "played" if streak.day == day else "not yet played"),
            ("★ Days in a row", streak.length_on(day)),
        )
