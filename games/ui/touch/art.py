"""Pictures of the touch controls."""

from functools import lru_cache

from games.core.box import Box
from games.engine.control_hints import Gesture
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import GREY, INK, NIGHT, SLATE, STEEL, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

CAPTIONS = {"drag": "Drag", "hop": "Tap or swipe", "swipe": "Swipe"}
WIDEST_CAP, LEAST_LARGE_CAP = 72, 66


def draw_key(surface: Surface, box: Box, label: Sprite, ramp: Ramp, is_down: bool) -> None:
    """The whole plate takes the press, and not only the cap in its middle."""
    x, y = box.centre
    height = max(min(box.width - 6, box.height - 10, WIDEST_CAP), 16)
    if height >= LEAST_LARGE_CAP and 2 * label.width + 8 <= height:
        label = _doubled(label)
    width = max(height, min(label.width + 14, box.width - 4))
    surface.draw(_plate(box.width, box.height, ramp), box.x, box.y)
    surface.centre(_cap(width, height, ramp, is_down), x, y)
    surface.centre(label, x, y - 2 + 3 * is_down)


@lru_cache(maxsize=8)
def _doubled(label: Sprite) -> Sprite:
    rows = (bytes(pixel for pixel in row for _ in range(2)) for row in label.rows())
    return Sprite.of_rows(row for row in rows for _ in range(2))


@lru_cache(maxsize=12)
def _cap(width: int, height: int, ramp: Ramp, is_down: bool) -> Sprite:
    """An arcade button in a steel collar."""
    cap = Bitmap(width, height + 4)
    collar = Box(0, 4, width, height)
    for colour, box in ((INK, collar), (STEEL.deep, collar.grown(-1)), (INK, collar.grown(-3))):
        cap.ellipse(colour, box)
    top = collar.grown(-4).moved(0, -1 if is_down else -5)
    cap.ellipse(INK, top.grown(1))
    for y in range(collar.y + 4, top.y, -1):
        cap.ellipse(ramp.deep, top._replace(y=y))
    cap.ellipse(ramp.light, top)
    cap.ellipse(ramp.dark, Box(top.x + 1, top.y + 2, top.width - 1, top.height - 2))
    cap.ellipse(ramp.dark if is_down else ramp.base, top.grown(-2))
    return cap.sprite()


@lru_cache(maxsize=8)
def _plate(width: int, height: int, accent: Ramp) -> Sprite:
    plate = Bitmap(max(width, 1), max(height, 1))
    plate.rounded(accent.deep, plate.box)
    plate.rounded(INK, plate.box.grown(-1))
    plate.fill(NIGHT, Box(3, 4, width - 6, height - 7))
    for y in range(8, height - 5, 8):
        for x in range(7 + (width - 6) % 8 // 2, width - 5, 8):
            plate.dot(SLATE, x, y)
    return plate.sprite()


@lru_cache(maxsize=2)
def touch_pad(width: int, height: int, gesture: Gesture, accent: Ramp) -> Sprite:
    """A plate with arrows for the ways that a finger may go."""
    plate = Bitmap(max(width, 1), max(height, 1))
    plate.draw(_plate(width, height, accent), 0, 0)
    x, y = width // 2, (height - 12) // 2
    reach = min(width // 2 - 14, y - 12, 34)
    arrow = sheet("cabinet")["arrow"].recoloured("456", accent[1:])
    for turn, (dx, dy) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0))):
        if dx or gesture != "drag":
            plate.centre(arrow.turned(turn), x + dx * max(reach, 22), y + dy * reach)
    plate.centre(sheet("cabinet")["fingertip"].darkened(), x, y)
    plate.text(CAPTIONS[gesture], x, height - 17, GREY, "centre")
    return plate.sprite()
