"""The screen that offers today's challenge, and shows the streak."""

from games.cabinet.parts.game_panel import GamePanel
from games.cabinet.requests import Play
from games.cabinet.services import daily
from games.cabinet.services.saves.store import Saves
from games.cabinet.setup import Setup
from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import DUSK, GREY, INK, SLATE, WHITE, YELLOW
from games.engine.screen import Context
from games.ui.menu import column
from games.ui.widgets import Button

WEEK_HEIGHT = 33


class DailyScreen(GamePanel):
    name = "daily"
    heading = "Daily"

    def __init__(self, context: Context, saves: Saves, setup: Setup) -> None:
        self._saves = saves
        self._setup = setup
        play = Button("Play today's game", self._play, "start", "play", "primary")
        super().__init__(context, setup.game, column(play))
        self.message = "Everyone gets the same game today. Finish one each day to build a streak."
        self._show_day(daily.today())

    def _play(self) -> None:
        self.context.ask(Play(daily.daily_setup(self._setup, daily.today())))

    def _show_day(self, day: int) -> None:
        self._day, played = day, self._saves.days_played(self._setup.game)
        self._hours_left = hours = daily.hours_left()
        self.figures = (
            (f"Today's {self._setup.mode_name.title()}", f"{daily.date_of(day)} UTC"),
            ("A new game within", f"{hours} hours" if hours > 1 else "the hour"),
            ("★ Days in a row", daily.streak_on(day, played)),
        )
        self.week = {daily.date_of(each, "%a"): each in played for each in range(day - 6, day + 1)}
        """Whether each of the last seven days was played."""

    def update(self) -> None:
        super().update()
        if (day := daily.today()) != self._day or daily.hours_left() != self._hours_left:
            self._show_day(day)

    def body_height(self) -> int:
        return super().body_height() + WEEK_HEIGHT

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        super().draw_body(canvas, body)
        pitch, y = body.width // len(self.week), body.y + super().body_height()
        for place, (name, is_played) in enumerate(self.week.items()):
            cell = Box(body.x + 2 + place * pitch, y, pitch - 2, WEEK_HEIGHT - 5)
            is_today = place == len(self.week) - 1
            canvas.rounded(self.accent.base if is_today else SLATE, cell)
            canvas.fill(INK, cell.grown(-1))
            canvas.text(name, cell.centre[0], y + 3, WHITE if is_today else GREY, "centre")
            if is_played:
                canvas.text("★", cell.centre[0], y + 15, YELLOW.base, "centre")
            else:
                socket = Box.around(cell.centre[0], y + 20, 8, 8)
                canvas.rounded(DUSK, socket)
                canvas.rounded(INK, socket.grown(-1))
