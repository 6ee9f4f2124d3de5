"""The games of one day, with the player's medals, scores and streak."""

from collections.abc import Sequence
from functools import partial

from games.cabinet.parts.today_art import CARD_SIZE, day_card
from games.cabinet.requests import Continue, OpenCalendar, OpenToday, Play
from games.cabinet.services import daily
from games.cabinet.services.daily import Showing
from games.cabinet.services.links import write_day
from games.cabinet.services.medals import MEDAL_NAMES
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.sharing import Sharing
from games.cabinet.services.waiting_run import WaitingRun
from games.cabinet.services.waiting_runs import WaitingRuns
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import INK, SILVER, TEAL, WHITE, YELLOW, Ramp
from games.engine.gfx.surface import Surface
from games.engine.screen import Context
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height, dealt, line_up
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

EDGE = 4
HEAD_HEIGHT = 36
STRIP_HEIGHT = 15
PITCH = CARD_SIZE[0] + 4
WIDEST_FOOT = 3 * PITCH - 4


class Card(Button):
    """It plays a game of the day, or continues the try that waits."""

    def __init__(
        self, context: Context, day: int, showing: Showing, waiting: WaitingRun | None
    ) -> None:
        game, tries = self.showing = showing
        self.waiting_score = waiting.result.score if waiting else None
        facts = ["continue"] if waiting else [] if tries else ["not played"]
        if tries:
            facts += [f"score {tries.score}", showing.slowed, MEDAL_NAMES[showing.medal]]
            facts += [f"best {tries.best}"] * (tries.best > tries.score)
        elif waiting:
            facts.append(f"{waiting.result.score} so far")
        request = Continue(waiting) if waiting else Play(daily.daily_setup(game, day))
        label = f"{game.title}: {', '.join(filter(None, facts))}"
        super().__init__(label, context.asking(request), "start", style="icon")

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        picture = day_card(self.showing, self.waiting_score, has_focus)
        surface.draw(picture, self.box.x, self.box.y + is_down - has_focus)


class TodayScreen(MenuScreen):
    """Opened on the present day, it turns over at midnight. A past day stays."""

    name = "today"
    is_place = True
    accent = TEAL

    def __init__(
        self,
        context: Context,
        saves: Saves,
        waiting_runs: WaitingRuns,
        sharing: Sharing,
        games: Sequence[Game],
        day: int | None,
    ) -> None:
        self.day = daily.today() if day is None else day
        self.is_past = self.day < daily.today()
        self._saves = saves
        self._waiting_runs = waiting_runs
        self._sharing = sharing
        self._games = games
        self._head = [
            Button("Back", self.back, "back", "back", "icon"),
            Button("Calendar", self._open_calendar, icon="calendar", style="icon"),
        ]
        self._foot: list[Button] = []
        self._cards: list[Card] = []
        self._shown: object = None
        super().__init__(context, [self._head])
        self._catch_up()

    def _open_calendar(self) -> None:
        self.context.ask(OpenCalendar(self.day))

    def _share(self) -> None:
        showings = [card.showing for card in self._cards]
        self._sharing.send_day(self.day, showings, 0 if self.is_past else self.streak)

    def _catch_up(self) -> None:
        """Follow the clock, the save and the waiting runs. The focus goes to what is left to do."""
        if not self.is_past:
            self.day = max(daily.today(), min(self.day, daily.latest_day()))
        showings = daily.showings(self._saves, self._games, self.day)
        waiting = {run.game: run for run in self._waiting_runs.all() if run.tried_day == self.day}
        self.streak = daily.streak_on(self.day, self._saves.days_played())
        self.address = write_day(None if self.day == daily.today() else self.day)
        if (shown := (self.day, showings, waiting)) == self._shown:
            return
        self._shown = shown
        self._cards = [Card(self.context, self.day, s, waiting.get(s.game)) for s in showings]
        to_do = [card for card in self._cards if card.waiting_score is not None]
        to_do += [card for card in self._cards if not card.showing.tries]
        self._foot = []
        if any(showing.tries for showing in showings):
            self._foot.append(
                Button("Share", self._share, icon="share", style="plain" if to_do else "primary")
            )
        if self.is_past:
            to_today = self.context.asking(OpenToday())
            self._foot.append(Button("Today's games", to_today, icon="next"))
        self.set_menu([self._head, self._cards, self._foot], (to_do or self._foot or self._head)[0])

    def on_show(self) -> None:
        super().on_show()
        self._catch_up()

    def update(self) -> None:
        super().update()
        self._catch_up()

    def tune(self) -> str:
        return "lobby"

    def lay_out(self, stage: Stage) -> int:
        side, middle = button_height(stage), stage.width // 2
        row_count = -(-len(self._cards) // ((stage.width - EDGE) // PITCH))
        rows = dealt(self._cards, -(-len(self._cards) // row_count))
        width, head = max(len(rows[0]) * PITCH - 4, WIDEST_FOOT), max(side, HEAD_HEIGHT)
        heights = [head, STRIP_HEIGHT, *[CARD_SIZE[1]] * len(rows), side]
        least = sum(heights) + GAP * (len(heights) + 1)
        spare = max(stage.height - least, 0)
        gap = GAP + min(spare // (len(heights) + 1), 2 * GAP)
        y = GAP + (spare - (gap - GAP) * (len(heights) - 1)) // 2
        self._heading = Box(middle - width // 2, y, width, head)
        for button, x in zip(self._head, (0, width - side), strict=True):
            button.box = Box(self._heading.x + x, y + (head - side) // 2, side, side)
        self._strip = self._heading._replace(y=y + head + gap, height=STRIP_HEIGHT)
        y = self._strip.bottom + gap
        for row in rows:
            for place, card in enumerate(row):
                card.box = Box(middle + 2 + PITCH * (2 * place - len(row)) // 2, y, *CARD_SIZE)
            y += CARD_SIZE[1] + gap
        if self._foot:
            line_up(self._foot, Box(middle - WIDEST_FOOT // 2, y, WIDEST_FOOT, side))
        return least - GAP

    def _title(self) -> str:
        return "Past day" if self.is_past else "Today"

    def _remarks(self) -> tuple[str, str]:
        if self.is_past:
            return "Just for fun", "It adds to no streak"
        hours, minutes = divmod(daily.minutes_left() + (self.day - daily.today()) * 24 * 60, 60)
        wait = f"{hours} h " * bool(hours) + f"{minutes} min"
        streak = f"★ {daily.in_a_row(self.streak)}" if self.streak else "First try counts!"
        return streak, f"Next in {wait}"

    def speech(self) -> list[str]:
        """The time to the next games is left out, or it would be read aloud every minute."""
        remarks = self._remarks()[: 1 + self.is_past]
        return [self._title(), daily.spelt_out(self.day), *remarks]

    def draw_content(self, canvas: Canvas) -> None:
        (x, y), strip = self._heading.centre, self._strip
        canvas.centre(logo(self._title(), 2, "6iiTT", TEAL.deep), x, y - 6)
        canvas.text(daily.spelt_out(self.day), x, y + 8, WHITE, "centre")
        canvas.rounded(TEAL.dark, strip)
        canvas.rounded(INK, strip.grown(-1))
        write, (left, right) = partial(canvas.text, outline=None), self._remarks()
        write(left, strip.x + 5, strip.y + 3, YELLOW.base)
        write(right, strip.right - 5, strip.y + 3, SILVER, "right")
