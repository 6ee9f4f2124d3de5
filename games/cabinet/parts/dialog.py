"""The base of the panels that open over a run."""

from collections.abc import Sequence

from games.cabinet.parts.play_area import PlayArea
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import SHADOW
from games.engine.host import Pointer
from games.engine.screen import Context
from games.engine.stage import Size, Stage, Viewport
from games.engine.widget import Widget
from games.ui.menu import Rows
from games.ui.panel import Panel
from games.ui.widgets import Button


class Dialog(Panel):
    """A panel over the field. The toolbar beside it stays in use."""

    widest = 224
    back_label = ""
    is_quiet = True

    def __init__(self, context: Context, area: PlayArea, rows: Rows) -> None:
        super().__init__(context, area.session.setup.game.accent, rows)
        self.area = area

    def size(self, viewport: Viewport) -> Size:
        return self.area.size(viewport)

    def arrange(self, stage: Stage) -> None:
        self.area.arrange(stage)
        super().arrange(stage)

    def centre(self, stage: Stage) -> tuple[int, int]:
        """On an upright phone the panel is nearer the thumbs than the field is."""
        x, y = self.area.field.centre
        return x, max(y, stage.height * 11 // 20) if stage.height > stage.width else y

    def widgets(self) -> Sequence[Widget]:
        """Of two buttons with one name, only the dialog's is named, so that a voice can choose."""
        toolbar, names = self.area.toolbar.menu.buttons, {each.label for each in self.menu.buttons}
        clear = (each for each in toolbar if self._leaves_clear(each) and each.label not in names)
        return [self.area.field_widget, *super().widgets(), *clear]

    def _leaves_clear(self, button: Button) -> bool:
        return not self.panel._replace(height=self.panel.height + self.most_scroll).overlaps(
            button.box
        )

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        under = self.area.toolbar.menu.at(pointer.x, pointer.y)
        if under is None or self._leaves_clear(under):
            self.area.toolbar.menu.on_pointer(pointer)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.area.draw(canvas)
        canvas.fill(SHADOW, canvas.box)
        self.area.toolbar.draw(canvas)
