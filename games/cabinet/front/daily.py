"""The daily challenge: one seed a game for each UTC date, the same for everyone."""

import time
from functools import partial
from typing import TYPE_CHECKING
from zlib import crc32

from games.cabinet.widgets.menu import Choice, column
from games.cabinet.widgets.panel import GamePanel
from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREY, INK, SLATE, YELLOW
from games.engine.run import Setup

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

DAY_SECONDS = 24 * 60 * 60
WEEK_HEIGHT = 33


def today() -> int:
    return int(time.time() // DAY_SECONDS)


def date_of(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * DAY_SECONDS))


def challenge(setup: Setup, day: int) -> Setup:
    seed = crc32(f"{setup.game.name}/{date_of(day)}".encode())
    return Setup(setup.game, setup.mode_name, seed, daily=day)


class Daily(GamePanel):
    name = "daily"
    heading = "Daily"

    def __init__(self, cabinet: "Cabinet", setup: Setup) -> None:
        day = today()
        play = Choice("Play today's game", partial(cabinet.start, challenge(setup, day)), "start")
        super().__init__(cabinet, setup.game, column(play, Choice("Back", self.back, "back")))
        streak = cabinet.saves.streak(setup.game)
        self.message = "Everyone gets the same game today. Finish one each day to build a streak."
        self.figures = (
            (f"{setup.mode_name.title()}, on", f"{date_of(day)} UTC"),
            ("★ Days in a row", streak.length_on(day)),
        )
        self._week = {
            time.strftime("%a", time.gmtime(each * DAY_SECONDS)): 0
            <= streak.day - each
            < streak.length
            for each in range(day - 6, day + 1)
        }
        """Whether each of the last seven days is part of the latest streak."""

    def body_height(self) -> int:
        return super().body_height() + WEEK_HEIGHT

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        super().draw_body(canvas, body)
        pitch, y = body.width // len(self._week), body.y + super().body_height()
        for place, (name, is_played) in enumerate(self._week.items()):
            cell = Box(body.x + 2 + place * pitch, y, pitch - 2, WEEK_HEIGHT - 5)
            canvas.rounded(self.accent.base if place == len(self._week) - 1 else SLATE, cell)
            canvas.fill(INK, cell.grown(-1))
            canvas.text(name[:2], cell.centre[0], y + 3, GREY, "centre")
            mark, colour = ("★", YELLOW.base) if is_played else ("·", GREY)
            canvas.text(mark, cell.centre[0], y + 15, colour, "centre")
