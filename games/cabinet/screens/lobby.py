"""The room that the cabinets stand in."""

from collections.abc import Sequence

from games.cabinet.parts.continue_button import continue_button
from games.cabinet.parts.lobby_art import CABINET_SIZE, room, sign, upright
from games.cabinet.requests import OpenGame, OpenSettings
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.waiting_run import WaitingRun
from games.cabinet.services.waiting_runs import WaitingRuns
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SILVER, YELLOW
from games.engine.gfx.sheet import sheet
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.ui.menu import button_height, line_up
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

WIDTH, HEIGHT = CABINET_SIZE
PITCH = WIDTH + 4
ROW_PITCH = HEIGHT + 22
HEADROOM = 60
FOOTER = 38
BUTTON_WIDTH = 84
BUTTON_ROW = 42
PORTRAIT_COLUMNS = 3
LANDSCAPE_COLUMNS = 5


class LobbyScreen(MenuScreen):
    name = "lobby"
    is_place = True
    accent = YELLOW

    def __init__(
        self,
        context: Context,
        saves: Saves,
        waiting_runs: WaitingRuns,
        games: Sequence[Game],
    ) -> None:
        self._saves = saves
        self._waiting_runs = waiting_runs
        self._games = {Button(game.title, context.asking(OpenGame(game))): game for game in games}
        self._buttons = [Button("Settings", context.asking(OpenSettings()))]
        super().__init__(context, [list(self._games), self._buttons])
        self._waiting: WaitingRun | None = None
        self._floors: tuple[int, ...] = ()

    def point_at(self, game: Game) -> None:
        self.menu.focus = next(button for button, each in self._games.items() if each is game)

    def on_show(self) -> None:
        super().on_show()
        self._offer_waiting_run()

    def _offer_waiting_run(self) -> None:
        waiting = next(iter(self._waiting_runs.all()), None)
        if waiting != self._waiting:
            self._waiting = waiting
            self._buttons[1:] = [continue_button(self.context, waiting)] if waiting else []
            cabinet = self.menu.focus if self.chosen else self.menu.buttons[0]
            self.set_menu(
                [list(self._games), self._buttons], self._buttons[1] if waiting else cabinet
            )

    def update(self) -> None:
        super().update()
        self._offer_waiting_run()

    @property
    def chosen(self) -> Game | None:
        return self._games.get(self.menu.focus)

    def size(self, viewport: Viewport) -> Size:
        columns = PORTRAIT_COLUMNS if viewport.is_portrait else LANDSCAPE_COLUMNS
        rows = -(-len(self._games) // columns)
        height = HEADROOM + HEIGHT + (rows - 1) * ROW_PITCH + FOOTER
        return columns * PITCH + 6, height + BUTTON_ROW * viewport.is_portrait

    def lay_out(self, stage: Stage) -> int:
        cabinets, is_wide = list(self._games), stage.width > LANDSCAPE_COLUMNS * PITCH
        columns = LANDSCAPE_COLUMNS if is_wide else PORTRAIT_COLUMNS
        rows = [cabinets[first : first + columns] for first in range(0, len(cabinets), columns)]
        spare = stage.height - HEADROOM - HEIGHT - (len(rows) - 1) * ROW_PITCH - FOOTER
        spare -= 0 if is_wide else BUTTON_ROW
        pitch = min((stage.width - 6) // columns, PITCH + 12)
        for number, row in enumerate(rows):
            left = (stage.width - (len(row) - 1) * pitch - WIDTH) // 2
            top = HEADROOM + spare // 2 + number * ROW_PITCH
            for column, button in enumerate(row):
                button.box = Box(left + column * pitch, top, WIDTH, HEIGHT)
        self._floors = tuple(row[0].box.bottom for row in rows)
        self._arrange_buttons(stage, is_wide)
        return self.menu.buttons[-1].box.bottom

    def _arrange_buttons(self, stage: Stage, is_wide: bool) -> None:
        """The buttons go either side of the sign, or in a row at the foot."""
        height = button_height(stage)
        if is_wide:
            y = (self._floors[0] - HEIGHT - height) // 2 - 4
            for button, x in zip(self._buttons, (8, stage.width - 8 - BUTTON_WIDTH), strict=False):
                button.box = Box(x, y, BUTTON_WIDTH, height)
        else:
            width = BUTTON_WIDTH * len(self._buttons)
            row = Box((stage.width - width) // 2, self._floors[-1] + FOOTER + 6, width, height)
            line_up(self._buttons, row)

    def back(self) -> None:
        """There is nowhere further back."""

    def draw_content(self, canvas: Canvas) -> None:
        pass

    def draw_backdrop(self, canvas: Canvas) -> None:
        middle = canvas.width // 2
        canvas.draw(room(canvas.width, canvas.height, self._floors), 0, 0)
        canvas.centre(sign(), middle, (self._floors[0] - HEIGHT) // 2 - 4)
        for button, game in self._games.items():
            self._draw_cabinet(canvas, button, game)
        if chosen := self.chosen:
            canvas.text(chosen.title, middle, self._floors[-1] + 10, chosen.accent.light, "centre")
            canvas.text(chosen.tagline, middle, self._floors[-1] + 23, SILVER, "centre")
        else:
            if self._waiting and self.menu.focus is self._buttons[1]:
                y = self._floors[-1] + 10
                canvas.text("Your run is waiting", middle, y, YELLOW.base, "centre")
                canvas.text(self._waiting.name, middle, y + 13, SILVER, "centre")

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        for button in self._buttons:
            button.draw(canvas, YELLOW, button is self.menu.focus, False)

    def _draw_cabinet(self, canvas: Canvas, button: Button, game: Game) -> None:
        box, is_lit = button.box, button is self.menu.focus
        x = box.centre[0]
        canvas.draw(upright(game, is_lit), box.x, box.y)
        best = self._saves.best_in_any_mode(game.name)
        label = f"★ {best}" if best else "Free play"
        canvas.text(label, x, box.bottom - 27, YELLOW.base if is_lit else SILVER, "centre", None)
        if is_lit:
            canvas.stand(sheet("cabinet")["pointer"], x, box.y + self.tick // 15 % 2)

    def tune(self) -> str:
        return "lobby"
