"""Where a player chooses the colours of a game's figures."""

from functools import partial

from games.cabinet.services.settings import Settings
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import CAP_HEIGHT, LINE_HEIGHT
from games.engine.gfx.palette import SILVER
from games.engine.screen import Context
from games.engine.stage import Stage
from games.engine.wardrobe import DYES, PREVIEW_SIZE, Part
from games.ui.decor import draw_bezel, wallpaper
from games.ui.menu import button_height, line_up
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

WIDEST = 340
OWNER_WIDTH = 36
PREVIEW_HEIGHT = PREVIEW_SIZE[1] + 24
"""The height of the preview with its caption."""


class CustomizeScreen(MenuScreen):
    """A row of buttons for each figure. Each button is the colour of its part."""

    name = "customize"

    def __init__(self, context: Context, settings: Settings, game: Game) -> None:
        wardrobe = game.load().wardrobe
        assert wardrobe
        self._settings = settings
        self.accent = game.accent
        self._wardrobe = wardrobe
        self._parts = {
            Button(part.label, partial(self._dye_next, part), "move"): part
            for part in wardrobe.parts
        }
        self._rows: dict[str, list[Button]] = {}
        for button, part in self._parts.items():
            self._rows.setdefault(part.owner, []).append(button)
        self._rows[""] = [Button("Reset", self._reset), Button("Done", self.back, "back")]
        super().__init__(context, list(self._rows.values()))
        self._preview = Box(0, 0, *PREVIEW_SIZE)
        self._has_dyed = False
        self._owners: dict[str, tuple[int, int]] = {}
        self._dress()

    def _dye(self, part: Part) -> str:
        return part.dye_in(self._settings.choices)

    def _dye_next(self, part: Part) -> None:
        self._has_dyed = True
        dyes = list(DYES)
        following = dyes[(dyes.index(self._dye(part)) + 1) % len(dyes)]
        self._settings.choose({part.name: following})
        self._dress()

    def _reset(self) -> None:
        self._settings.choose({part.name: part.dye for part in self._wardrobe.parts})
        self._dress()

    def _dress(self) -> None:
        for button, part in self._parts.items():
            button.tint = DYES[self._dye(part)]

    def lay_out(self, stage: Stage) -> int:
        """Each figure's name goes beside its row if there is room, and otherwise above it."""
        width, height = min(stage.width - 4, WIDEST), button_height(stage)
        indent, headroom = (OWNER_WIDTH, 3) if width == WIDEST else (0, LINE_HEIGHT + 4)
        left = (stage.width - width) // 2
        y = (stage.height - PREVIEW_HEIGHT - len(self._rows) * (height + headroom)) // 2 + 4
        self._preview = Box((stage.width - PREVIEW_SIZE[0]) // 2, y, *PREVIEW_SIZE)
        y += PREVIEW_HEIGHT - 4
        for owner, row in self._rows.items():
            y += headroom
            line_up(row, Box(left + indent, y, width - indent, height))
            self._owners[owner] = (left, y + ((height - CAP_HEIGHT) // 2 if indent else -12))
            y += height
        return self.menu.buttons[-1].box.bottom

    def draw_content(self, canvas: Canvas) -> None:
        pass

    def draw_backdrop(self, canvas: Canvas) -> None:
        accent, preview = self.accent, self._preview
        canvas.draw(wallpaper(canvas.width, canvas.height, accent), 0, 0)
        draw_bezel(canvas, preview, accent)
        with canvas.window(preview):
            outfit = self._wardrobe.outfit(self._settings.choices)
            self._wardrobe.preview(canvas, self.tick, outfit)
        canvas.text(self._caption(), preview.centre[0], preview.bottom + 8, accent.light, "centre")
        for owner, (x, y) in self._owners.items():
            canvas.text(owner, x, y, SILVER)

    def speech(self) -> list[str]:
        return [self._caption()]

    def _caption(self) -> str:
        part = self._parts.get(self.menu.focus) if self._has_dyed else None
        return (
            f"{part.owner}, {part.label.lower()}: {self._dye(part)}"
            if part
            else "Press a part to change its colour"
        )
