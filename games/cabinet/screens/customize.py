"""Where a player chooses the colours of a game's figures."""

from functools import cache, partial

from games.cabinet.parts.tiles import Tile, tile_height
from games.cabinet.services.settings import Settings
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import CAP_HEIGHT, LINE_HEIGHT
from games.engine.gfx.palette import INK, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.screen import Context
from games.engine.stage import Stage
from games.engine.wardrobe import DYES, PREVIEW_SIZE, Part
from games.ui.decor import BEZEL, draw_bezel, heading_logo
from games.ui.menu import GAP, line_up
from games.ui.menu_screen import MenuScreen
from games.ui.widgets import Button

WIDEST = 360
EDGE = 4
OWNER_WIDTH = 36
HEAD_HEIGHT = 32
PREVIEW_HEIGHT = PREVIEW_SIZE[1] + 2 * BEZEL + 18
"""The height of the preview with its caption."""


@cache
def _chip(dye: Ramp) -> Sprite:
    chip = Bitmap(34, 11)
    chip.rounded(INK, chip.box)
    chip.rounded(dye.dark, chip.box.grown(-1))
    chip.rounded(dye.base, Box(1, 1, 31, 7))
    chip.fill(dye.light, Box(3, 2, 8, 1))
    return chip.sprite()


class Swatch(Tile):
    """A part's name under a chip of its colour."""

    def mark(self, accent: Ramp) -> Sprite:
        return _chip(self.tint or accent)


class CustomizeScreen(MenuScreen):
    """A row of buttons for each figure. Each button shows the colour of its part."""

    name = "customize"

    def __init__(self, context: Context, settings: Settings, game: Game) -> None:
        wardrobe = game.load().wardrobe
        assert wardrobe
        self._settings = settings
        self.accent = game.accent
        self._wardrobe = wardrobe
        self._parts: dict[Button, Part] = {
            Swatch(part.label, partial(self._dye_next, part), "move"): part
            for part in wardrobe.parts
        }
        self._rows: dict[str, list[Button]] = {}
        for button, part in self._parts.items():
            self._rows.setdefault(part.owner, []).append(button)
        self._ends = [
            Button("Reset", self._reset, icon="restart"),
            Button("Done", self.back, "back", "check", "primary"),
        ]
        super().__init__(context, [*self._rows.values(), self._ends])
        self._has_heading = False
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
            button.text = part.label
            button.label = f"{part.label}: {part.owner}, {self._dye(part)}"

    def lay_out(self, stage: Stage) -> int:
        """Upright, a figure's name is above its row. Sideways it is beside it, to save height."""
        is_upright, side = stage.width < stage.height, tile_height(stage)
        width, columns = min(stage.width - 2 * EDGE, WIDEST), max(map(len, self._rows.values()))
        indent, headroom = (0, LINE_HEIGHT + 5) if is_upright else (OWNER_WIDTH, GAP)
        *rows, last = self._rows.values()
        shares_last_row = not is_upright and len(last) + len(self._ends) <= columns
        self.menu.rows = (
            [*rows, last + self._ends] if shares_last_row else [*rows, last, self._ends]
        )
        height = PREVIEW_HEIGHT + (len(rows) + 1) * (side + headroom)
        height += 0 if shares_last_row else side + 2 * EDGE
        self._has_heading = height + HEAD_HEIGHT + 2 * EDGE <= stage.height
        head = HEAD_HEIGHT * self._has_heading
        left, y = (stage.width - width) // 2, max((stage.height - height + head) // 2 - 2, EDGE)
        self._preview = Box((stage.width - PREVIEW_SIZE[0]) // 2, y + BEZEL, *PREVIEW_SIZE)
        y += PREVIEW_HEIGHT
        pitch = (width - indent + GAP) // columns
        for owner, row in self._rows.items():
            y += headroom
            line_up(row, Box(left + indent, y, pitch * len(row) - GAP, side))
            self._owners[owner] = (left + 2, y + ((side - CAP_HEIGHT) // 2 if indent else -12))
            y += side
        if shares_last_row:
            x = left + indent + pitch * (columns - len(self._ends))
            line_up(self._ends, Box(x, y - side, pitch * len(self._ends) - GAP, side))
        else:
            line_up(self._ends, Box(left, y + 2 * EDGE, width, side))
        return self._ends[0].box.bottom + EDGE

    def draw_content(self, canvas: Canvas) -> None:
        accent, preview = self.accent, self._preview
        if self._has_heading:
            canvas.stand(heading_logo("Customize", accent), preview.centre[0], preview.y - 9)
        draw_bezel(canvas, preview, accent)
        with canvas.window(preview):
            outfit = self._wardrobe.outfit(self._settings.choices)
            self._wardrobe.preview(canvas, self.tick, outfit)
        canvas.text(self._caption(), preview.centre[0], preview.bottom + 9, accent.light, "centre")
        for owner, (x, y) in self._owners.items():
            canvas.text(owner, x, y)

    def speech(self) -> list[str]:
        return [self._caption()]

    def _caption(self) -> str:
        part = self._parts.get(self.menu.focus) if self._has_dyed else None
        return (
            f"{part.owner}, {part.label.lower()}: {self._dye(part)}"
            if part
            else "Press a part to change its colour"
        )
