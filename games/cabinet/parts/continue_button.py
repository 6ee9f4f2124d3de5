"""The button that brings back a waiting run."""

from games.cabinet.requests import Continue
from games.cabinet.services.waiting_run import WaitingRun
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import INK, Ramp
from games.engine.gfx.surface import Surface
from games.engine.screen import Context
from games.ui import widget_art as art
from games.ui.widgets import Button

TWO_LINE_HEIGHT = 32
_ICON_ROOM = art.ICON + 5


def continue_button(context: Context, run: WaitingRun) -> Button:
    """The short form, which shows only the word Continue."""
    button = Button(_label(run), context.asking(Continue(run)), "start", "play", "primary")
    button.text = "Continue"
    return button


def _label(run: WaitingRun) -> str:
    return f"Continue: {run.name}"


class ContinueButton(Button):
    """It names its run in two lines, so it must be at least TWO_LINE_HEIGHT tall."""

    def __init__(self, context: Context, run: WaitingRun, names_game: bool = True) -> None:
        super().__init__(_label(run), context.asking(Continue(run)), "start", "play", "primary")
        self.lines = (
            "Continue" + f" {run.game.title}" * names_game,
            run.name.removeprefix(f"{run.game.title} "),
        )

    @property
    def words(self) -> str:
        return max(self.lines, key=text_width)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        box, look = self.box, art.Look(accent, True, has_focus, is_down)
        surface.draw(art.button(box.width, box.height, "", "", look), box.x, box.y)
        x, y = box.centre[0], box.centre[1] - 1 + 2 * is_down
        width = text_width(self.words) + _ICON_ROOM
        if width <= box.width - art.PADDING:
            surface.draw(art.icon(self.icon, INK, INK), x - width // 2, y - art.ICON // 2 - 1)
            x += _ICON_ROOM // 2
        for line, top in zip(self.lines, (y - 11, y + 1), strict=True):
            surface.text(line, x, top, INK, "centre", None)
