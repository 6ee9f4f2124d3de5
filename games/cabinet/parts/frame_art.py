"""The cabinet round a field: its bezel, its gauges, its loudspeakers and its control panel."""

from games.cabinet.parts.cards import blank_card
from games.cabinet.parts.frame_layout import LIP, FrameLayout
from games.core.box import Box
from games.engine.game import Game
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import DUSK, GREY, INK, NIGHT, SHADOW, SILVER, SLATE, Ramp
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.view import Gauge
from games.ui.decor import draw_bezel, wallpaper

LEAST_STRIPED_HEIGHT = 56
LOUDSPEAKER = 30


def front(width: int, height: int, game: Game, layout: FrameLayout) -> Sprite:
    """All that never moves."""
    accent, strip = game.accent, layout.strip
    picture = Bitmap.of(wallpaper(width, height, accent))
    draw_bezel(picture, layout.field, accent)
    if strip.height:
        picture.fill(INK, strip)
        picture.fill(accent.dark, Box(0, strip.bottom - 1, width, 1))
        for box in layout.gauges[1:]:
            picture.fill(SLATE, Box(box.x, box.y + 5, 1, box.height - 10))
        _draw_panel(picture, layout.panel, accent)
    else:
        for box in layout.gauges:
            picture.draw(blank_card("", *box[2:], accent).sprite(), box.x, box.y)
    if layout.marquee.height:
        _draw_marquee(picture, layout.marquee, game)
    return picture.sprite()


def _draw_panel(picture: Bitmap, panel: Box, accent: Ramp) -> None:
    """A sloping top with painted stripes and a bolt in each corner, and a lip in front."""
    top = panel._replace(height=panel.height - LIP + 1)
    picture.gradient((INK, NIGHT, NIGHT, NIGHT, SLATE), top)
    if top.height >= LEAST_STRIPED_HEIGHT:
        for y in range(top.y, top.bottom):
            inset = (top.bottom - y) // 6
            for colour, x, width in ((accent.deep, 0, 6), (accent.dark, 8, 2)):
                for left in (inset + x - 6, top.right - inset - x - width + 6):
                    picture.fill(colour, Box(left, y, width, 1))
        for x in (4, top.right - 7):
            picture.rounded(DUSK, Box(x, top.y + 6, 3, 3))
            picture.dot(SILVER, x + 1, top.y + 7)
    picture.fill(accent.dark, Box(0, top.y, top.width, 1))
    picture.fill(accent.deep, Box(0, top.y + 1, top.width, 1))
    for row, colour in enumerate((accent.base, accent.dark, accent.dark, accent.deep, INK)):
        picture.fill(colour, Box(0, top.bottom + row, top.width, 1))


def _draw_marquee(picture: Bitmap, box: Box, game: Game) -> None:
    accent, logo = game.accent, game.load().logo()
    picture.gradient((INK, NIGHT), box)
    for y in range(box.y + 3, box.bottom, 3):
        picture.fill(SHADOW, Box(0, y, box.width, 1))
    picture.fill(accent.dark, box._replace(height=1))
    margin = (box.width - logo.width) // 2
    for x in (margin // 2, box.right - margin // 2) if margin > LOUDSPEAKER + 4 else ():
        cone = Box.around(x, box.centre[1], LOUDSPEAKER, LOUDSPEAKER)
        for inset, colour in ((0, DUSK), (1, INK), (3, SLATE), (4, NIGHT), (9, INK), (11, DUSK)):
            picture.ellipse(colour, cone.grown(-inset))
    picture.centre(logo.darkened(), *box.centre)  # Unlit, so as not to outshine the game.


def draw_gauge(surface: Surface, gauge: Gauge, box: Box) -> None:
    """Under the label go words, a row of icons, or one icon and a count if the row is too long."""
    icon, x, y = gauge.icon, box.x + box.width // 2, box.y + 16
    label = lettering(gauge.label, GREY)
    surface.draw(label, x - label.width // 2, box.y + 3)
    if icon is None or not gauge.value:
        words = lettering(str(gauge.value))
        surface.draw(words, x - words.width // 2, y)
    elif (width := int(gauge.value) * (icon.width + 1)) <= box.width - 4:
        for left in range(x - width // 2, x + width // 2 - 1, icon.width + 1):
            surface.draw(icon, left + 1, y + 4 - icon.height // 2)
    else:
        surface.centre(icon, x - icon.width // 2 - 2, y + 4)
        surface.text(f"×{gauge.value}", x, y, outline=None)
