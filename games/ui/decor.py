"""The cabinet's look: wallpaper, panels, bezels and push buttons."""

from functools import lru_cache

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.font import CAP_HEIGHT
from games.engine.gfx.palette import INK, NIGHT, SHADOW, SLATE, STEEL, WHITE, WOOD, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface

BEZEL = 4
"""How far a bezel reaches outside its picture."""

_UNLIT = Ramp(*"1234")


@lru_cache(maxsize=2)
def wallpaper(width: int, height: int, accent: Ramp) -> Sprite:
    """A quiet lattice, with the side-art stripes of a cabinet running across its foot."""
    picture = Bitmap(width, height)
    picture.tile(sheet("cabinet")["lattice"], picture.box)
    picture.fill(INK, Box(0, height - 6, width, 6))
    for colour, rise, depth in ((accent.dark, 5, 1), (accent.deep, 3, 3)):
        picture.fill(colour, Box(0, height - rise, width, depth))
    return picture.sprite()


def draw_panel(surface: Surface, box: Box, accent: Ramp) -> None:
    surface.rounded(SHADOW, box.grown(1).moved(2, 3))
    surface.rounded(INK, box.grown(1))
    surface.rounded(accent.dark, box)
    surface.rounded(accent.base, Box(box.x, box.y, box.width - 1, box.height - 1))
    surface.rounded(INK, box.grown(-2))
    surface.fill(NIGHT, box.grown(-3))


def draw_bezel(surface: Surface, picture: Box, accent: Ramp) -> None:
    rim = picture.grown(BEZEL - 1)
    surface.rounded(INK, picture.grown(BEZEL))
    surface.rounded(accent.dark, rim)
    surface.rounded(accent.base, Box(rim.x, rim.y, rim.width - 1, rim.height - 1))
    surface.fill(INK, picture.grown(1))


def draw_button(surface: Surface, box: Box, label: str, accent: Ramp | None, down: bool) -> None:
    """A push button, lit in the accent if it has one."""
    surface.draw(_button(box.width, box.height, label, accent, down), box.x, box.y)


@lru_cache(maxsize=64)
def _button(width: int, height: int, label: str, accent: Ramp | None, down: bool) -> Sprite:
    picture = Bitmap(max(width, 1), height)
    box = picture.box
    ramp = accent or _UNLIT
    face = Box(box.x + 1, box.y + 1 + down, box.width - 2, box.height - 4)
    picture.rounded(INK, box)
    picture.rounded(ramp.deep, box.grown(-1))
    picture.rounded(ramp.light if accent else ramp.base, face)
    picture.rounded(ramp.base if accent else SLATE, Box(face.x, face.y + 1, *face[2:]))
    x, top = face.centre[0], face.y + (face.height - CAP_HEIGHT + 1) // 2
    is_dark = ramp in (_UNLIT, WOOD)
    picture.text(label, x, top, STEEL.light if is_dark else INK, "centre", outline=None)
    return picture.sprite()


def draw_cursor(surface: Surface, box: Box, tick: int) -> None:
    """Arrows either side of the chosen button, so that colour is not the only sign."""
    nudge = tick // 15 % 2
    top = box.y + (box.height - CAP_HEIGHT) // 2 - 1
    surface.text("▶", box.x - 2 + nudge, top, WHITE)
    surface.text("◀", box.right + 2 - nudge, top, WHITE, "right")
