"""Small buttons with a picture above a word, and rows of them."""

from collections.abc import Sequence

from games.core.box import Box
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import INK, NIGHT, SILVER, WHITE, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.stage import Stage
from games.ui import widget_art as art
from games.ui.menu import GAP
from games.ui.widgets import Button, Toggle


def tile_height(stage: Stage) -> int:
    return max(stage.finger, 32)


class Tile(Button):
    """It is dark, so that the screen's primary button stands out."""

    def mark(self, accent: Ramp) -> Sprite:
        return art.icon(self.icon, accent.light, accent.base)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        box, look = self.box, art.Look(accent._replace(deep=NIGHT), False, has_focus, is_down)
        surface.draw(art.button(box.width, box.height, "", "", look), box.x, box.y)
        x, y = box.centre[0], box.centre[1] - 1 + 2 * is_down
        surface.centre(self.mark(accent), x, y - 7)
        surface.text(self.words, x, y + 1, WHITE if has_focus else SILVER, "centre", None)


class ToggleTile(Toggle, Tile):
    """A tool that is lit while it is on."""

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        if not self.is_on():
            super().draw(surface, accent, has_focus, is_down)
            return
        box, (x, y) = self.box, self.box.centre
        look = art.Look(accent, True, has_focus, False)
        surface.draw(art.button(box.width, box.height, "", "", look), box.x, box.y)
        surface.centre(art.icon(self.icon, INK, INK), x, y - 8)
        surface.text(self.words, x, y, INK, "centre", None)


def _least_width(button: Button, stage: Stage) -> int:
    return max(text_width(button.words) + art.PADDING, stage.finger)


def spread(row: Sequence[Button], box: Box, stage: Stage) -> None:
    """Share a box between buttons, as evenly as their words allow."""
    room, widths = box.width - GAP * (len(row) - 1), {}
    for done, button in enumerate(sorted(row, key=lambda each: -_least_width(each, stage))):
        widths[button] = max(_least_width(button, stage), room // (len(row) - done))
        room -= widths[button]
    x = box.x
    for button in row:
        button.box = Box(x, box.y, widths[button], box.height)
        x = button.box.right + GAP


def wrapped(buttons: Sequence[Button], width: int, stage: Stage) -> list[list[Button]]:
    """The buttons in as few rows of this width as hold their words."""
    rows: list[list[Button]] = [[]]
    for button in buttons:
        if sum(_least_width(each, stage) + GAP for each in (*rows[-1], button)) > width + GAP:
            rows.append([])
        rows[-1].append(button)
    return [row for row in rows if row]
