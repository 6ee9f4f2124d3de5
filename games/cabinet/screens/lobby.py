"""The room that the cabinets stand in."""

from collections.abc import Sequence

from games.cabinet.parts.continue_button import TWO_LINE_HEIGHT, ContinueButton
from games.cabinet.parts.lobby_art import draw_plate, room, sign, upright
from games.cabinet.parts.lobby_layout import UPRIGHT_HEIGHT, lobby_layout, row_width
from games.cabinet.parts.today_art import today_sign
from games.cabinet.requests import OpenGame, OpenReplay, OpenSettings, OpenToday, Quit
from games.cabinet.services import daily
from games.cabinet.services.medals import MEDAL_NAMES, medal_modes, medal_won
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.waiting_run import WaitingRun
from games.cabinet.services.waiting_runs import WaitingRuns
from games.core.box import Box, clamp
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import PURPLE, SILVER, YELLOW, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.surface import Surface
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.ui.menu import GAP, button_height
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

EDGE = 4
WIDEST_CONTINUE = 264
RECOUNT_TICKS = 20
"""Midnight, an import or another window may change the medals while the lobby is open."""


class Cabinet(Button):
    """The lobby draws it, as part of the room."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(game.title, context.asking(OpenGame(game)), style="icon")
        self.game = game
        self.medals: list[int] = []

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        pass


class TodayButton(Button):
    def __init__(self, context: Context) -> None:
        super().__init__("Today", context.asking(OpenToday()), style="icon")

    def show(self, showings: tuple[daily.Showing, ...], streak: int) -> None:
        self._shown = showings, streak
        played = sum(showing.tries is not None for showing in showings)
        self.summary = f"{played} of {len(showings)} played" if played else "New games every day"
        self.summary += f", {daily.in_a_row(streak)}" * bool(streak)
        self.label = f"Today: {self.summary}"

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        surface.centre(today_sign(*self._shown, has_focus), *self.box.moved(0, is_down).centre)


class NeonButton(Button):
    """An icon button in the colour of the neon, which leaves yellow to Continue."""

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        super().draw(surface, PURPLE, has_focus, is_down)


class LobbyScreen(MenuScreen):
    name = "lobby"
    is_step = False
    is_place = True
    accent = YELLOW

    def __init__(
        self,
        context: Context,
        saves: Saves,
        settings: Settings,
        waiting_runs: WaitingRuns,
        games: Sequence[Game],
    ) -> None:
        self._saves = saves
        self._settings = settings
        self._waiting_runs = waiting_runs
        self._cabinets = [Cabinet(context, game) for game in games]
        self._today = TodayButton(context)
        self._corners: list[Button] = [
            NeonButton("Settings", context.asking(OpenSettings()), icon="gear")
        ]
        if settings.abilities.can_fill_screen:
            fill = settings.toggle_fullscreen
            self._corners.append(NeonButton("Full screen", fill, icon="fullscreen"))
        leave = NeonButton("Quit", context.asking(Quit()), "back", "power")
        self._quit: list[Button] = [leave] if settings.abilities.can_quit else []
        self._opener = NeonButton("Open a replay", context.asking(OpenReplay()), icon="link")
        for button in (*self._corners, *self._quit, self._opener):
            button.style = "icon"
        self._waiting: WaitingRun | None = None
        self._continue: list[Button] = []
        self._has_new_focus = True
        super().__init__(context, self._rows())
        self._count_medals()

    def _rows(self) -> list[Sequence[Button]]:
        top = [self._corners[0], self._today, *self._corners[1:]]
        return [self._cabinets, [self._opener, *self._continue, *self._quit], top]

    @property
    def chosen(self) -> Game | None:
        return self.menu.focus.game if isinstance(self.menu.focus, Cabinet) else None

    def point_at(self, game: Game) -> None:
        self.menu.focus = next(each for each in self._cabinets if each.game is game)
        self._has_new_focus = True

    def on_show(self) -> None:
        super().on_show()
        self._count_medals()
        self._offer_waiting_run()

    def update(self) -> None:
        super().update()
        if self.tick % RECOUNT_TICKS == 0:
            self._count_medals()
        self._offer_waiting_run()

    def _count_medals(self) -> None:
        saves, day, games = self._saves, daily.today(), [each.game for each in self._cabinets]
        streak = daily.streak_on(day, saves.days_played())
        self._today.show(daily.showings(saves, games, day), streak)
        for cabinet, game in zip(self._cabinets, games, strict=True):
            cabinet.medals = [medal_won(saves, game, mode) for mode in medal_modes(game)]

    def speech(self) -> list[str]:
        won = (
            f"{cabinet.game.title} {mode.title()}: {MEDAL_NAMES[rank]}"
            for cabinet in self._cabinets
            for mode, rank in zip(medal_modes(cabinet.game), cabinet.medals, strict=True)
            if rank
        )
        return [*super().speech(), ", ".join(won)]

    def _offer_waiting_run(self) -> None:
        waiting = next(iter(self._waiting_runs.all()), None)
        if waiting != self._waiting:
            self._waiting, self._has_new_focus = waiting, True
            self._continue = [ContinueButton(self.context, waiting)] if waiting else []
            cabinet = self.menu.focus if self.chosen else self._cabinets[0]
            self.set_menu(self._rows(), self._continue[0] if waiting else cabinet)

    def back(self) -> None:
        """There is nowhere further back."""

    def tune(self) -> str:
        return "lobby"

    def size(self, viewport: Viewport) -> Size:
        width, height = super().size(viewport)
        if viewport.is_portrait:
            return width, UPRIGHT_HEIGHT
        return max(width, row_width(len(self._cabinets))), height

    def arrange(self, stage: Stage) -> None:
        super().arrange(stage)
        if self._has_new_focus:
            self._has_new_focus = False
            self.look_at(self.menu.focus)

    def lay_out(self, stage: Stage) -> int:
        layout = self._layout = lobby_layout(stage, len(self._cabinets))
        for cabinet, box in zip(self._cabinets, layout.cabinets, strict=True):
            cabinet.box = box
        side, middle = button_height(stage), layout.band.centre[1]
        today = layout.today
        self._today.box = Box.around(*today.centre, today.width, max(today.height, side))
        right = stage.width - EDGE - side
        for button, x in zip(self._corners, (EDGE, right), strict=False):
            button.box = Box(x, max(layout.sign_y - side // 2, 0), side, side)
        for button in self._quit:
            button.box = Box(right, middle - side // 2, side, side)
        end = right - GAP if self._quit else stage.width - EDGE
        self._opener.box = Box(EDGE, middle - side // 2, side, side)
        start = self._opener.box.right + GAP
        width, height = min(end - start, WIDEST_CONTINUE), max(side, TWO_LINE_HEIGHT + 2)
        for button in self._continue:
            x = clamp((stage.width - width) // 2, start, end - width)
            button.box = Box(x, middle - height // 2, width, height)
        return layout.height

    def draw_backdrop(self, canvas: Canvas) -> None:
        """The room covers the stage, and scrolls with the cabinets."""

    def draw_content(self, canvas: Canvas) -> None:
        layout, middle = self._layout, canvas.width // 2
        canvas.draw(room(layout), 0, 0)
        canvas.centre(sign(), layout.sign_x, layout.sign_y)
        by_touch = self.context.input.is_by_touch
        chosen = None if by_touch else self.chosen
        for cabinet, box in zip(self._cabinets, layout.cabinets, strict=True):
            game, is_down = cabinet.game, cabinet is self.menu.pressed
            colours, place = self._settings.cabinet_colours(game), box.moved(0, is_down)
            canvas.draw(upright(game, not chosen or game is chosen, colours), place.x, place.y)
            draw_plate(canvas, place, cabinet.medals)
            if game is chosen:
                bob = 0 if self._settings.is_calm else self.tick // 15 % 2
                canvas.stand(sheet("cabinet")["pointer"], box.centre[0], box.y + bob)
        if not self._waiting:
            (heading, line), y = self._caption(chosen), layout.band.centre[1]
            colour = chosen.accent.light if chosen else YELLOW.base
            canvas.text(heading, middle, y - 11, colour, "centre")
            canvas.text(line, middle, y + 2, SILVER, "centre")

    def _caption(self, chosen: Game | None) -> tuple[str, str]:
        if chosen:
            return chosen.title, chosen.tagline
        if self.context.input.is_by_touch:
            return "Pick a game!", "No coins needed"
        if self.menu.focus is self._today:
            return "Today", self._today.summary
        return self.menu.focus.label, ""
