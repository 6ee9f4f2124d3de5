"""The room that the cabinets stand in."""

from collections.abc import Sequence

from games.cabinet.parts.continue_button import TWO_LINE_HEIGHT, ContinueButton
from games.cabinet.parts.lobby_art import PLATE_Y, room, sign, upright
from games.cabinet.parts.lobby_layout import lobby_layout
from games.cabinet.requests import OpenGame, OpenReplay, OpenSettings, Quit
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
from games.engine.stage import Stage
from games.ui.menu import GAP, button_height
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

EDGE = 4
WIDEST_CONTINUE = 264


class Cabinet(Button):
    """The lobby draws it, as part of the room."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(game.title, context.asking(OpenGame(game)), style="icon")
        self.game = game

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        pass


class Fitting(Button):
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
        self._corners: list[Button] = [
            Fitting("Settings", context.asking(OpenSettings()), icon="gear")
        ]
        if settings.abilities.can_fill_screen:
            fill = settings.toggle_fullscreen
            self._corners.append(Fitting("Full screen", fill, icon="fullscreen"))
        leave = Fitting("Quit", context.asking(Quit()), "back", "power")
        self._quit: list[Button] = [leave] if settings.abilities.can_quit else []
        self._opener = Fitting("Open a replay", context.asking(OpenReplay()), icon="link")
        for button in (*self._corners, *self._quit, self._opener):
            button.style = "icon"
        self._waiting: WaitingRun | None = None
        self._continue: list[Button] = []
        self._has_new_focus = True
        super().__init__(context, self._rows())

    def _rows(self) -> list[Sequence[Button]]:
        rows = (self._cabinets, [self._opener, *self._continue, *self._quit], self._corners)
        return [row for row in rows if row]

    @property
    def chosen(self) -> Game | None:
        return self.menu.focus.game if isinstance(self.menu.focus, Cabinet) else None

    def point_at(self, game: Game) -> None:
        self.menu.focus = next(each for each in self._cabinets if each.game is game)
        self._has_new_focus = True

    def on_show(self) -> None:
        super().on_show()
        self._offer_waiting_run()

    def update(self) -> None:
        super().update()
        self._offer_waiting_run()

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
        canvas.centre(sign(), middle, layout.sign_y)
        by_touch = self.context.input.device == "touch"
        chosen = None if by_touch else self.chosen
        for cabinet, box in zip(self._cabinets, layout.cabinets, strict=True):
            game, is_down = cabinet.game, cabinet is self.menu.pressed
            self._draw_cabinet(canvas, game, box.moved(0, is_down), not chosen or game is chosen)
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
        if self.context.input.device == "touch":
            return "Pick a game!", "No coins needed"
        return self.menu.focus.label, ""

    def _draw_cabinet(self, canvas: Canvas, game: Game, box: Box, is_lit: bool) -> None:
        canvas.draw(upright(game, is_lit), box.x, box.y)
        best = self._saves.best_in_any_mode(game.name)
        label, colour = f"★ {best}" if best else "Free play", YELLOW.base if is_lit else SILVER
        canvas.text(label, box.centre[0], box.y + PLATE_Y, colour, "centre", None)
