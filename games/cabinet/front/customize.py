"""Where a player chooses the colours of a game's figures."""

from functools import partial
from typing import TYPE_CHECKING

from games.cabinet.widgets.decor import draw_bezel, wallpaper
from games.cabinet.widgets.menu import Choice, GameMenuScene, button_height, line_up
from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import CAP_HEIGHT, LINE_HEIGHT
from games.engine.gfx.palette import SILVER
from games.engine.run import Setup
from games.engine.stage import Size, Stage, Viewport
from games.engine.wardrobe import DYES, PREVIEW_SIZE, Part, Wardrobe

if TYPE_CHECKING:
    from games.cabinet.cabinet import Cabinet

WIDEST = 340
OWNER_WIDTH = 36
PREVIEW_HEIGHT = PREVIEW_SIZE[1] + 24
"""With its caption."""


class Customize(GameMenuScene):
    """A row of buttons for each figure. Each button is the colour of its part."""

    name = "customize"

    def __init__(self, cabinet: "Cabinet", setup: Setup, wardrobe: Wardrobe) -> None:
        self._wardrobe = wardrobe
        self._parts = {
            Choice(part.label, partial(self._dye_next, part), "move"): part
            for part in wardrobe.parts
        }
        self._rows: dict[str, list[Choice]] = {}
        for choice, part in self._parts.items():
            self._rows.setdefault(part.owner, []).append(choice)
        self._rows[""] = [Choice("Reset", self._reset), Choice("Done", self.back, "back")]
        super().__init__(cabinet, setup, list(self._rows.values()))
        self._preview = Box(0, 0, *PREVIEW_SIZE)
        self._has_dyed = False
        self._owners: dict[str, tuple[int, int]] = {}
        self._dress()

    def _dye(self, part: Part) -> str:
        return part.dye_in(self.cabinet.saves.choices)

    def _dye_next(self, part: Part) -> None:
        self._has_dyed = True
        dyes = list(DYES)
        following = dyes[(dyes.index(self._dye(part)) + 1) % len(dyes)]
        self.cabinet.choose({part.name: following})
        self._dress()

    def _reset(self) -> None:
        self.cabinet.choose({part.name: part.dye for part in self._wardrobe.parts})
        self._dress()

    def _dress(self) -> None:
        for choice, part in self._parts.items():
            choice.tint = DYES[self._dye(part)]

    def size(self, viewport: Viewport) -> Size:
        return (252, 340) if viewport.is_portrait else (400, 240)

    def arrange(self, stage: Stage) -> None:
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

    def draw(self, canvas: Canvas) -> None:
        accent, preview = self.setup.game.accent, self._preview
        canvas.draw(wallpaper(canvas.width, canvas.height, accent), 0, 0)
        draw_bezel(canvas, preview, accent)
        with canvas.window(preview):
            outfit = self._wardrobe.outfit(self.cabinet.saves.choices)
            self._wardrobe.preview(canvas, self.tick, outfit)
        canvas.text(self._caption(), preview.centre[0], preview.bottom + 8, accent.light, "centre")
        for owner, (x, y) in self._owners.items():
            canvas.text(owner, x, y, SILVER)
        self.menu.draw(canvas, accent, self.tick)

    def speech(self) -> list[str]:
        return [self._caption(), self.menu.focus.label]

    def _caption(self) -> str:
        part = self._parts.get(self.menu.focus) if self._has_dyed else None
        return (
            f"{part.owner}, {part.label.lower()}: {self._dye(part)}"
            if part
            else "Press a part to change its colour"
        )
