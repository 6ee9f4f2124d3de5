"""The cabinet's look: wallpaper, headings, panels, and the bezels round its pictures."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import INK, NIGHT, SHADOW, WHITE, Ramp
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.stage import Size

BEZEL = 4
"""How far a bezel reaches outside its picture."""
UNDERLAP = 4
"""How far a front goes on under a field, which uncovers its edges when it shakes."""


@lru_cache(maxsize=2)
def wallpaper(width: int, height: int, accent: Ramp) -> Sprite:
    """A quiet lattice, with the side-art stripes of a cabinet running across its foot."""
    picture = Bitmap(width, height)
    picture.tile(sheet("cabinet")["lattice"], picture.box)
    picture.fill(INK, Box(0, height - 6, width, 6))
    for colour, rise, depth in ((accent.dark, 5, 1), (accent.deep, 3, 3)):
        picture.fill(colour, Box(0, height - rise, width, depth))
    return picture.sprite()


def fitted(size: Size, room: Box) -> Box:
    """The largest box of this shape in the middle of a room. It grows only by whole numbers."""
    scale = min(room.width / size[0], room.height / size[1])
    scale = int(scale) if scale >= 1 else scale
    return Box.around(*room.centre, max(int(size[0] * scale), 1), max(int(size[1] * scale), 1))


def around(front: Sprite, fields: Sequence[Box]) -> list[tuple[Sprite, int, int]]:
    """Cut a picture into the pieces that fields leave in sight, each with its place.

    The fields are given from left to right or from the top down. Drawing what they hide would be
    a third of a browser's painting.
    """
    holes = [
        field.grown(-UNDERLAP).within(Box(0, 0, front.width, front.height)) for field in fields
    ]
    levels = sorted({0, front.height, *(y for hole in holes for y in (hole.y, hole.bottom))})
    boxes = []
    for top, bottom in pairwise(levels):
        sides = [x for hole in holes if hole.y <= top < hole.bottom for x in (hole.x, hole.right)]
        xs = [0, *sides, front.width]
        spans = zip(xs[::2], xs[1::2], strict=True)
        boxes += [
            Box(left, top, right - left, bottom - top) for left, right in spans if left < right
        ]
    return [(front.cropped(box), box.x, box.y) for box in boxes]


def heading_logo(words: str, accent: Ramp, scale: int = 2) -> Sprite:
    face = (WHITE, accent.light, accent.light, accent.base, accent.base)
    return logo(words, scale, face, accent.deep)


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
