"""A month of days, each marked with what was played. It opens any that has come."""

from collections.abc import Sequence
from itertools import groupby

from games.cabinet.parts.medal_art import SHADES
from games.cabinet.requests import OpenToday
from games.cabinet.services import daily
from games.cabinet.services.daily import Showing
from games.cabinet.services.medals import MEDAL_NAMES
from games.cabinet.services.saves.store import Saves
from games.core.box import Box, clamp
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import (
    DUSK,
    GREEN,
    INK,
    NIGHT,
    SILVER,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
    Ramp,
)
from games.engine.gfx.surface import Surface
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height, line_up
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
MOST_WEEKS = 6
WEEKDAYS_HEIGHT = 12
CELL = 40
SIDE_WIDTH = 134
"""The width of the heading and its buttons, where they stand beside the month."""
KEY = ("★ Streak day", "Bars are medals")


class Day(Button):
    """Each game that was played has a bar, which is taller for a better medal."""

    def __init__(
        self, context: Context, day: int, showings: Sequence[Showing], is_kept: bool
    ) -> None:
        self.day = day
        self._showings = showings
        self._is_kept = is_kept
        facts = [f"{s.game.title} {MEDAL_NAMES[s.medal]}" for s in showings if s.tries]
        facts += ["kept the streak"] * is_kept
        label = f"{daily.spelt_out(day)}: {', '.join(facts) or 'not played'}"
        super().__init__(label, context.asking(OpenToday(day)), style="icon")

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        box, is_today = self.box.grown(-1).moved(0, is_down), self.day == daily.today()
        rim = YELLOW.base if is_today else accent.dark if self._is_kept else DUSK
        surface.rounded(WHITE if has_focus else rim, box)
        surface.rounded(accent.deep if self._is_kept else SLATE, box.grown(-1 - has_focus))
        number = str(daily.parts_of(self.day).tm_mday)
        surface.text(number, box.x + 4, box.y + 4, YELLOW.base if is_today else WHITE)
        if self._is_kept:
            surface.text("★", box.right - 3, box.y + 4, YELLOW.base, "right")
        if not any(showing.tries for showing in self._showings):
            return
        pitch = (box.width - 6) // len(self._showings)
        left = box.centre[0] - pitch * len(self._showings) // 2
        for place, showing in enumerate(self._showings):
            rank = showing.medal
            height = 3 + 3 * rank if showing.tries else 1
            colour = SHADES[rank][2] if rank else GREEN.base if showing.tries else INK
            bar = Box(left + place * pitch + 1, box.bottom - 4 - height, pitch - 1, height)
            surface.fill(colour, bar)


class CalendarScreen(MenuScreen):
    name = "calendar"
    accent = TEAL

    def __init__(self, context: Context, saves: Saves, games: Sequence[Game], day: int) -> None:
        self._saves = saves
        self._games = games
        self._back = Button("Back", self.back, "back", "back", "icon")
        self._turners = [
            Button("Earlier", lambda: self._turn_to(self._month.start - 1), "move"),
            Button("Later", lambda: self._turn_to(self._month.stop), "move"),
        ]
        self._turners[0].text, self._turners[1].text = "◀ Earlier", "Later ▶"
        super().__init__(context, [[self._back]])
        self._show(day)

    def _show(self, day: int) -> None:
        """Show the month of a day, with the focus on that day."""
        self._today = daily.today()
        day = clamp(day, 0, self._today)
        first = day + 1 - daily.parts_of(day).tm_mday
        self._month = range(first, first + 32 - daily.parts_of(first + 31).tm_mday)
        kept = self._saves.days_played()
        self._days = [
            Day(self.context, each, daily.showings(self._saves, self._games, each), each in kept)
            for each in self._month
            if each <= self._today
        ]
        self._turners[0].is_idle, self._turners[1].is_idle = not first, self._today in self._month
        weeks = [list(week) for _, week in groupby(self._days, lambda d: self._place(d.day)[0])]
        self.set_menu([[self._back], self._turners, *weeks], self._days[day - first])

    def _turn_to(self, day: int) -> None:
        focus = self.menu.focus
        self._show(day)
        if focus in self._turners:
            self.menu.focus = focus

    def _refresh(self) -> None:
        focus = self.menu.focus
        self._show(focus.day if isinstance(focus, Day) else self._days[-1].day)

    def on_show(self) -> None:
        super().on_show()
        self._refresh()

    def update(self) -> None:
        super().update()
        if self._today != daily.today():
            self._refresh()

    def _place(self, day: int) -> tuple[int, int]:
        """A day's row and column."""
        first = self._month.start
        return divmod(day - first + daily.parts_of(first).tm_wday, len(WEEKDAYS))

    def _cell(self, day: int) -> Box:
        row, column = self._place(day)
        return self._first.moved(column * self._first.width, row * self._first.height)

    def lay_out(self, stage: Stage) -> int:
        """The month has room for six weeks, so that no button moves when it is turned."""
        side, is_beside = button_height(stage), stage.width > stage.height
        width = max(CELL, stage.finger)
        tall = max(min((stage.height - WEEKDAYS_HEIGHT - 8) // MOST_WEEKS, CELL), stage.finger)
        grid_width, grid_height = len(WEEKDAYS) * width, WEEKDAYS_HEIGHT + MOST_WEEKS * tall
        head = max(side, 36) + side + 3 * GAP
        height = grid_height + (head + 14) * (not is_beside)
        top = max((stage.height - height) // 2, 0)
        if is_beside:
            left = (stage.width - grid_width - SIDE_WIDTH - 2 * GAP) // 2
            self._first = Box(left + SIDE_WIDTH + 2 * GAP, top + WEEKDAYS_HEIGHT, width, tall)
            self._back.box = Box(left, top + GAP, side, side)
            self._heading = Box(left, top + side + 4 * GAP, SIDE_WIDTH, 36)
            self._key = [(self._heading.centre[0], top + 2 * side + 66 + y) for y in (0, 13)]
        else:
            left = (stage.width - grid_width) // 2
            self._first = Box(left, top + head + WEEKDAYS_HEIGHT, width, tall)
            self._back.box = Box(left + 1, top + GAP, side, side)
            self._heading = Box(left + 1, top + GAP, grid_width - 2, max(side, 36))
            self._key = [
                (left + x, top + height - 11) for x in (grid_width // 4, 3 * grid_width // 4)
            ]
        line_up(self._turners, self._heading._replace(y=self._heading.bottom + GAP, height=side))
        for each in self._days:
            each.box = self._cell(each.day)
        return self._cell(self._month[-1]).bottom if is_beside else height

    def speech(self) -> list[str]:
        return ["Calendar", daily.date_of(self._month.start, "%B %Y")]

    def draw_content(self, canvas: Canvas) -> None:
        (x, y), first = self._heading.centre, self._first
        month = daily.date_of(self._month.start, "%B")
        canvas.centre(logo(month, 2, "6iiTT", TEAL.deep), x, y - 6)
        canvas.text(daily.date_of(self._month.start, "%Y"), x, y + 8, WHITE, "centre")
        for column, name in enumerate(WEEKDAYS):
            canvas.text(
                name, first.centre[0] + column * first.width, first.y - 11, SILVER, "centre"
            )
        for day in self._month[len(self._days) :]:
            box = self._cell(day).grown(-1)
            canvas.rounded(NIGHT, box)
            canvas.rounded(INK, box.grown(-1))
            canvas.text(str(daily.parts_of(day).tm_mday), box.x + 4, box.y + 4, DUSK, outline=None)
        for line, (x, y) in zip(KEY, self._key, strict=True):
            canvas.text(line, x, y, SILVER, "centre")
