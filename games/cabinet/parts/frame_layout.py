"""Where the field, its gauges, its buttons and the touch controls go."""

from collections.abc import Sequence
from functools import lru_cache

from games.cabinet.parts.cards import blank_card
from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.stage import Size, Stage, Viewport
from games.engine.view import Gauge
from games.ui.decor import BEZEL, draw_bezel, wallpaper
from games.ui.menu import GAP, Menu, button_height, line_up

GAUGES = 4
GAUGE_HEIGHT = 29
FLANK = 80
LEAST_SIDE = 240
"""Room for any dialog that opens over the field."""
STRIP = GAUGE_HEIGHT + GAP + 4
LEAST_TOUCH_HEIGHT, MOST_TOUCH_HEIGHT = 96, 200
BAR_HEIGHT = 12
MARQUEE_HEIGHT = 76
FOOT = 9
"""The wallpaper's stripes, which nothing covers."""


class FrameLayout:
    """Gauges and buttons go beside the field, or above and below it: whichever shows it larger."""

    def __init__(self, field_size: Size, accent: Ramp, toolbar: Menu) -> None:
        self.field = Box(0, 0, *field_size)
        self.toolbar = toolbar
        self.thumbs = (self.field, self.field)
        """The spare space on the left and on the right."""
        self.bar = self.field
        """The place under the field for a replay's seek bar."""
        self.marquee: Box | None = None
        """Room for the game's logo, above everything else."""
        self.name_card: Box | None = None
        self.controls_card = self.field
        """The cards take the spare space when the thumbs do not."""
        self._accent = accent
        self._gauges: list[Box] = []
        width, height = self.field.grown(BEZEL)[2:]
        self._flanked = (width + 2 * FLANK, max(height, LEAST_SIDE))
        self._stacked = (max(width, LEAST_SIDE), max(height + 2 * STRIP, LEAST_SIDE))

    def size(self, viewport: Viewport, has_touch: bool = False, has_bar: bool = False) -> Size:
        bar = BAR_HEIGHT * has_bar
        flanked = (self._flanked[0], max(self.field.height + 2 * BEZEL + bar, LEAST_SIDE))
        stacked = (self._stacked[0], self._stacked[1] + bar + LEAST_TOUCH_HEIGHT * has_touch)
        return max(flanked, stacked, key=viewport.room_for)

    def arrange(self, stage: Stage, has_touch: bool = False, has_bar: bool = False) -> None:
        bar = BAR_HEIGHT * has_bar
        self.field = Box.around(stage.width // 2, (stage.height - bar) // 2, *self.field[2:])
        if stage.width >= self._flanked[0]:
            self._flank(stage)
        else:
            self._stack(stage, has_touch, bar)
        self.bar = Box(self.field.x, self.field.bottom + BEZEL, self.field.width, bar)

    def _flank(self, stage: Stage) -> None:
        rim, width = self.field.grown(BEZEL), FLANK - 2 * GAP
        self._gauges = [
            Box(rim.x - GAP - width, rim.y + row * (GAUGE_HEIGHT + GAP), width, GAUGE_HEIGHT)
            for row in range(GAUGES)
        ]
        self.toolbar.arrange(stage, rim.right + GAP, rim.y, width)
        left_top, right_top = self._gauges[-1].bottom, self.toolbar.buttons[-1].box.bottom
        foot, spare = min(rim.bottom, stage.height - FOOT), rim.x - 2 * GAP
        self.thumbs = (
            Box(GAP, left_top + GAP, spare, foot - left_top - GAP),
            Box(rim.right + GAP, right_top + GAP, spare, foot - right_top - GAP),
        )
        self.marquee = None
        self.name_card = self.thumbs[0]._replace(x=self._gauges[0].x, width=width)
        self.controls_card = self.thumbs[1]._replace(width=width)

    def _stack(self, stage: Stage, has_touch: bool, bar: int) -> None:
        """From the top: gauges, field, toolbar, and the touch controls where there are any."""
        toolbar_height = button_height(stage)
        used = GAUGE_HEIGHT + self.field.height + 2 * (BEZEL + GAP) + bar + toolbar_height
        touch = min(stage.height - used - FOOT - 2 * GAP, MOST_TOUCH_HEIGHT) if has_touch else 0
        if has_touch:  # Down where the thumbs are.
            top = max(stage.height - used - touch - FOOT - GAP, 0)
        else:
            top = max(stage.height - used, 0) // 2
        self.marquee = Box(0, 0, stage.width, top) if top >= MARQUEE_HEIGHT else None
        self.name_card = None
        self.field = self.field._replace(y=top + GAUGE_HEIGHT + GAP + BEZEL)
        rim = self.field.grown(BEZEL)
        pitch = (rim.width + GAP) // GAUGES
        self._gauges = [
            Box(rim.x + column * pitch, top, pitch - GAP, GAUGE_HEIGHT) for column in range(GAUGES)
        ]
        line_up(self.toolbar.buttons, Box(rim.x, rim.bottom + bar + GAP, rim.width, toolbar_height))
        half = Box(rim.x + GAP, top + used + 2 * GAP, (rim.width - 3 * GAP) // 2, touch - GAP)
        self.thumbs = (half, half.moved(half.width + GAP, 0))
        self.controls_card = Box(rim.x, half.y, rim.width, stage.height - half.y)

    def draw(self, surface: Surface, gauges: Sequence[Gauge]) -> None:
        surface.draw(_front(surface.width, surface.height, self._accent, self.field), 0, 0)
        for gauge, box in zip(gauges, self._gauges, strict=False):
            surface.draw(_dial(gauge.label, box.width, self._accent), box.x, box.y)
            _draw_reading(surface, gauge, box)


@lru_cache(maxsize=1)
def _front(width: int, height: int, accent: Ramp, field: Box) -> Sprite:
    picture = Bitmap.of(wallpaper(width, height, accent))
    draw_bezel(picture, field, accent)
    return picture.sprite()


@lru_cache(maxsize=4 * GAUGES)
def _dial(label: str, width: int, accent: Ramp) -> Sprite:
    return blank_card(label, width, GAUGE_HEIGHT, accent).sprite()


def _draw_reading(surface: Surface, gauge: Gauge, box: Box) -> None:
    """Words, a row of icons, or one icon and a count if the row would not fit."""
    icon, x, y = gauge.icon, box.x + box.width // 2, box.y + 17
    if icon is None or not gauge.value:
        words = lettering(str(gauge.value))
        surface.draw(words, x - words.width // 2, y)
    elif (width := int(gauge.value) * (icon.width + 1)) <= box.width - 4:
        for left in range(x - width // 2, x + width // 2 - 1, icon.width + 1):
            surface.draw(icon, left + 1, y + 4 - icon.height // 2)
    else:
        surface.centre(icon, x - icon.width // 2 - 2, y + 4)
        surface.text(f"×{gauge.value}", x, y, outline=None)
