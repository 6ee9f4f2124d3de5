"""A game's title screen."""

from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.customize import Customize
from games.cabinet.decor import draw_bezel, wallpaper
from games.cabinet.instructions import Instructions
from games.cabinet.menu import Choice, GameMenuScene, column
from games.cabinet.records import Records
from games.cabinet.settings import Settings
from games.engine.box import Box
from games.engine.errors import shortened
from games.engine.game import POSTER_SIZE
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SILVER, YELLOW
from games.engine.run import Setup
from games.engine.stage import Size, Stage, Viewport

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

POSTER_WIDTH, POSTER_HEIGHT = POSTER_SIZE
MENU_WIDTH = 140
LOGO_HEIGHT = 76
CAPTION_HEIGHT = 24
WIDE = (400, 240)
TALL = (252, 440)


class Title(GameMenuScene):
    name = "title"

    def __init__(self, cabinet: "Cabinet", setup: Setup) -> None:
        choices = [
            Choice("Start game", lambda: cabinet.start(setup), sound="start"),
            Choice("Instructions", partial(cabinet.open, Instructions, setup)),
            Choice("Exit", self.back, sound="back"),
        ]
        if setup.mode.levels:
            choices.insert(-1, Choice("Load level", cabinet.ask_for_file))
        if wardrobe := setup.game.load().wardrobe:
            choices.insert(
                -1, Choice("Customize", partial(cabinet.open, Customize, setup, wardrobe))
            )
        extras = [
            Choice("Records", partial(cabinet.open, Records, setup)),
            Choice("Settings", partial(cabinet.open, Settings)),
        ]
        super().__init__(cabinet, setup, [*column(*choices), extras])
        self._poster = Box(0, 0, *POSTER_SIZE)

    def size(self, viewport: Viewport) -> Size:
        return TALL if viewport.is_portrait else WIDE

    def arrange(self, stage: Stage) -> None:
        menu_height = self.menu.height(stage)
        picture_height = LOGO_HEIGHT + POSTER_HEIGHT + CAPTION_HEIGHT
        if stage.width < stage.height:
            top = (stage.height - picture_height - 8 - menu_height) // 2
            left = (stage.width - POSTER_WIDTH) // 2
            self.menu.arrange(stage, left + 12, top + picture_height + 8, POSTER_WIDTH - 24)
        else:
            top = (stage.height - picture_height) // 2
            left = (stage.width - POSTER_WIDTH - 20 - MENU_WIDTH) // 2
            menu_top = top + LOGO_HEIGHT + (POSTER_HEIGHT - menu_height) // 2
            self.menu.arrange(stage, left + POSTER_WIDTH + 20, menu_top, MENU_WIDTH)
        self._poster = Box(left, top + LOGO_HEIGHT, *POSTER_SIZE)

    def back(self) -> None:
        self.cabinet.open_lobby()

    def speech(self) -> list[str]:
        return [self.setup.game.title, self.menu.focus.label]

    def draw(self, canvas: Canvas) -> None:
        game, poster = self.setup.game, self._poster
        cartridge = game.load()
        canvas.draw(wallpaper(canvas.width, canvas.height, game.accent), 0, 0)
        canvas.centre(cartridge.logo(), canvas.width // 2, poster.y - LOGO_HEIGHT // 2 - 3)
        draw_bezel(canvas, poster, game.accent)
        with canvas.window(poster):
            cartridge.poster(canvas, self.tick)
        best = self.cabinet.saves.record(self.setup).score
        caption, colour = (f"★ Best {best}", YELLOW.base) if best else (game.tagline, SILVER)
        if self.setup.level:
            caption = f"Your level: {shortened(self.setup.level.name)}"
        canvas.text(caption, poster.centre[0], poster.bottom + 10, colour, "centre")
        self.menu.draw(canvas, game.accent, self.tick)
