"""A game's title screen."""

from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.front.customize import Customize
from games.cabinet.front.daily import Daily
from games.cabinet.front.instructions import Instructions
from games.cabinet.front.more import More
from games.cabinet.front.records import Records
from games.cabinet.widgets.decor import draw_bezel, wallpaper
from games.cabinet.widgets.menu import Choice, GameMenuScene, column
from games.core.box import Box
from games.core.errors import shortened
from games.engine.actions import Action
from games.engine.game import POSTER_SIZE
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import LINE_HEIGHT
from games.engine.gfx.palette import SILVER, SNOW, YELLOW
from games.engine.run import Setup
from games.engine.stage import Size, Stage, Viewport

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

POSTER_WIDTH, POSTER_HEIGHT = POSTER_SIZE
LOGO_WIDTH, LOGO_HEIGHT = 240, 77
PICTURE_HEIGHT = LOGO_HEIGHT + POSTER_HEIGHT + 22
"""The logo, the poster and a caption."""
NARROWEST_MENU, WIDEST_MENU = 170, 224
WIDE = (426, 240)
TALL = (252, 470)


class Title(GameMenuScene):
    name = "title"

    def __init__(self, cabinet: "Cabinet", setup: Setup) -> None:
        self._tabs = {
            name: Choice(name.title(), partial(self._switch_to, name), "move")
            for name in setup.game.load().modes
        }
        self._tabs[setup.mode_name].tint = SNOW
        start = Choice("Start game", partial(cabinet.start, setup), sound="start")
        exit_ = Choice("Exit", self.back, sound="back")
        middle = column(*self._particulars(cabinet, setup), exit_)
        extras = [
            Choice(screen.name.title(), partial(cabinet.open, screen, setup))
            for screen in (Daily, Records, More)
        ]
        ways_in = [start]
        if cabinet.unfinished.has(setup.game):
            ways_in.append(Choice("Continue", partial(cabinet.resume, setup.game)))
        super().__init__(cabinet, setup, [list(self._tabs.values()), ways_in, *middle, extras])
        self.menu.focus = start
        self._poster = Box(0, 0, *POSTER_SIZE)
        self._summary = (0, 0)

    @staticmethod
    def _particulars(cabinet: "Cabinet", setup: Setup) -> list[Choice]:
        choices = [Choice("Instructions", partial(cabinet.open, Instructions, setup))]
        if wardrobe := setup.game.load().wardrobe:
            choices.append(Choice("Customize", partial(cabinet.open, Customize, setup, wardrobe)))
        if setup.mode.rules.levels:
            choices.append(Choice("Load level", cabinet.ask_for_file))
        return choices

    def _switch_to(self, mode_name: str) -> None:
        if mode_name != self.setup.mode_name:
            self.cabinet.choose_mode(Setup(self.setup.game, mode_name, self.setup.seed))

    def on_press(self, button: Action) -> None:
        """Left and right switch the mode, wherever there is no other button beside the focus."""
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(button)
        if step and [self.menu.focus] in self.menu.rows:
            names = list(self._tabs)
            self.cabinet.speaker.play("cabinet/move")
            self._switch_to(names[(names.index(self.setup.mode_name) + step) % len(names)])
        else:
            super().on_press(button)

    def size(self, viewport: Viewport) -> Size:
        return TALL if viewport.is_portrait else WIDE

    def arrange(self, stage: Stage) -> None:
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

    def back(self) -> None:
        self.cabinet.open_lobby()

    def speech(self) -> list[str]:
        setup = self.setup
        mode = f"{setup.mode_name.title()}: {setup.mode.summary}"
        return [setup.game.title, mode, self._caption(), self.menu.focus.label]

    def _caption(self) -> str:
        if self.setup.to_beat is not None:
            return f"Challenge: beat {self.setup.to_beat}"
        if self.setup.level:
            return f"Your level: {shortened(self.setup.level.name)}"
        best = self.cabinet.saves.record(self.setup).score
        return f"★ Best {best}" if best else self.setup.game.tagline

    def draw(self, canvas: Canvas) -> None:
        game, poster = self.setup.game, self._poster
        cartridge, caption = game.load(), self._caption()
        canvas.draw(wallpaper(canvas.width, canvas.height, game.accent), 0, 0)
        canvas.centre(cartridge.logo(), poster.centre[0], poster.y - LOGO_HEIGHT // 2 - 3)
        draw_bezel(canvas, poster, game.accent)
        with canvas.window(poster):
            cartridge.poster(canvas, self.tick)
        colour = SILVER if caption == game.tagline else YELLOW.base
        canvas.text(caption, poster.centre[0], poster.bottom + 9, colour, "centre")
        canvas.text(self.setup.mode.summary, *self._summary, game.accent.light, "centre")
        self.menu.draw(canvas, game.accent, self.tick)
        tab = self._tabs[self.setup.mode_name].box
        canvas.text("★", tab.x + 5, tab.centre[1] - 6, YELLOW.base)
