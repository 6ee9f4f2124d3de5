"""A game's title screen."""

from functools import partial

from games.cabinet.inbox import Inbox
from games.cabinet.parts.continue_button import continue_button
from games.cabinet.requests import (
    OpenCustomize,
    OpenDaily,
    OpenInstructions,
    OpenMore,
    OpenRecords,
    OpenWarnings,
    Play,
)
from games.cabinet.services.kept_levels import address_of
from games.cabinet.services.saves.store import Saves
from games.cabinet.services.settings import Settings
from games.cabinet.services.waiting_runs import WaitingRuns
from games.cabinet.setup import Setup
from games.core.box import Box
from games.core.errors import shortened
from games.core.run import Status
from games.engine.actions import Action
from games.engine.game import POSTER_SIZE
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.gfx.palette import SILVER, YELLOW
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.ui.decor import draw_bezel, wallpaper
from games.ui.menu import Rows
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button, Tab

POSTER_WIDTH, POSTER_HEIGHT = POSTER_SIZE
LOGO_WIDTH, LOGO_HEIGHT = 240, 77
PICTURE_HEIGHT = LOGO_HEIGHT + POSTER_HEIGHT + 22
"""The height of the logo, the poster and a caption together."""
NARROWEST_MENU, WIDEST_MENU = 170, 224
WIDE = (426, 240)
TALL = (252, 470)


class TitleScreen(MenuScreen):
    name = "title"
    is_place = True

    def __init__(
        self,
        context: Context,
        saves: Saves,
        settings: Settings,
        waiting_runs: WaitingRuns,
        inbox: Inbox,
        setup: Setup,
    ) -> None:
        self.setup = setup
        self.accent = setup.game.accent
        self._special = setup if setup.level or setup.to_beat is not None else None
        """The challenge or own level that the title was opened with, until it is put away."""
        self._saves = saves
        self._settings = settings
        self._waiting_runs = waiting_runs
        self._inbox = inbox
        self._tabs = {
            name: Tab(name.title(), partial(self._switch_to, name), "move")
            for name in setup.game.mode_names
        }
        super().__init__(context, [list(self._tabs.values())])
        self._poster = Box(0, 0, *POSTER_SIZE)
        self._summary = (0, 0)
        self._build_menu()

    @property
    def address(self) -> str:
        return address_of(self._special or self.setup)

    def _build_menu(self) -> None:
        setup, asking = self.setup, self.context.asking
        for name, tab in self._tabs.items():
            tab.is_on = name == setup.mode_name
        self._waiting = self._waiting_runs.of(setup)
        self._ways_in = [Button("Start game", asking(Play(setup)), sound="start")]
        if self._waiting:
            self._ways_in.insert(0, continue_button(self.context, self._waiting))
        middle = [[Button("Instructions", asking(OpenInstructions(setup)))]]
        if setup.game.load().wardrobe:
            middle.append([Button("Customize", asking(OpenCustomize(setup)))])
        if setup.mode.rules.levels:
            middle.append([Button("Load level", partial(self._inbox.ask_for, "level"))])
        if setup.level and setup.level.warnings:
            middle[0].append(Button("Warnings", asking(OpenWarnings(setup))))
        if setup is self._special:
            middle[-1].append(Button("Put away", self._put_away, "back"))
        extras = [
            Button("Daily", asking(OpenDaily(setup))),
            Button("Records", asking(OpenRecords(setup))),
            Button("More", asking(OpenMore(setup))),
        ]
        leave = Button("Exit", self.back, sound="back")
        rows: Rows = [list(self._tabs.values()), self._ways_in, *middle, [leave], extras]
        self.set_menu(rows, self._ways_in[0])

    def _put_away(self) -> None:
        self.setup, self._special = Setup(self.setup.game, self.setup.mode_name), None
        self._build_menu()

    def _switch_to(self, mode_name: str) -> None:
        special = self._special
        if special and special.mode_name == mode_name:
            self.setup = special
        else:
            self.setup = Setup(self.setup.game, mode_name, self.setup.seed)
        self._settings.remember_mode(self.setup)
        self._build_menu()

    def on_show(self) -> None:
        super().on_show()
        self._offer_waiting_run()

    def _offer_waiting_run(self) -> None:
        if self._waiting_runs.of(self.setup) != self._waiting:
            self._build_menu()

    def update(self) -> None:
        super().update()
        self._offer_waiting_run()

    def on_action(self, action: Action) -> None:
        """Left and right switch the mode, wherever there is no other button beside the focus."""
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action)
        if step and [self.menu.focus] in self.menu.rows:
            names = list(self._tabs)
            self.context.speaker.play("cabinet/move")
            self._switch_to(names[(names.index(self.setup.mode_name) + step) % len(names)])
        else:
            super().on_action(action)

    def tune(self) -> str:
        return self.setup.game.name

    def status(self) -> Status:
        return self.setup.status()

    def size(self, viewport: Viewport) -> Size:
        return TALL if viewport.is_portrait else WIDE

    def lay_out(self, stage: Stage) -> int:
        height = LINE_HEIGHT + self.menu.height(stage)
        if stage.width < stage.height:
            top = max((stage.height - PICTURE_HEIGHT - 4 - height) // 2, 0)
            left, width = (stage.width - LOGO_WIDTH) // 2, WIDEST_MENU
            menu_x, menu_y = (stage.width - width) // 2, top + PICTURE_HEIGHT + 4
        else:
            top = (stage.height - PICTURE_HEIGHT) // 2
            width = min(NARROWEST_MENU + (stage.width - WIDE[0]) // 2, WIDEST_MENU)
            left = (stage.width - LOGO_WIDTH - width - 8) // 2
            menu_x, menu_y = left + LOGO_WIDTH + 2, max((stage.height - height) // 2 - 2, 1)
        self._poster = Box(left + (LOGO_WIDTH - POSTER_WIDTH) // 2, top + LOGO_HEIGHT, *POSTER_SIZE)
        self._summary = (menu_x + width // 2, menu_y)
        self.menu.arrange(stage, menu_x, menu_y + LINE_HEIGHT, width)
        return self.menu.buttons[-1].box.bottom

    def speech(self) -> list[str]:
        setup = self.setup
        mode = f"{setup.mode_name.title()}: {setup.mode.summary}"
        return [setup.game.title, mode, self._caption()]

    def _caption(self) -> str:
        if self._waiting and self.menu.focus is self._ways_in[0] and not self._special:
            return self._waiting.name
        if self.setup.to_beat is not None:
            return f"Challenge: beat {self.setup.to_beat}"
        if self.setup.level:
            return f"Your level: {shortened(self.setup.level.name)}"
        best = self._saves.record(self.setup).score
        return f"★ Best {best}" if best else self.setup.game.tagline

    def draw_content(self, canvas: Canvas) -> None:
        pass

    def draw_backdrop(self, canvas: Canvas) -> None:
        game, poster = self.setup.game, self._poster
        content, caption = game.load(), self._caption()
        canvas.draw(wallpaper(canvas.width, canvas.height, game.accent), 0, 0)
        canvas.centre(content.logo(), poster.centre[0], poster.y - LOGO_HEIGHT // 2 - 3)
        draw_bezel(canvas, poster, game.accent)
        with canvas.window(poster):
            content.poster(canvas, self.tick)
        colour = SILVER if caption == game.tagline else YELLOW.base
        canvas.text(caption, poster.centre[0], poster.bottom + 9, colour, "centre")
        canvas.text(self.setup.mode.summary, *self._summary, game.accent.light, "centre")
