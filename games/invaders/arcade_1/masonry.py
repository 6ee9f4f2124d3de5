"""Draws a bunker as it crumbles."""

from functools import cache, lru_cache

from games.core.box import Box
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import CLEAR
from games.engine.gfx.sprite import Sprite
from games.invaders.arcade_1 import bunkers

_BYTE_OF_BIT = bytes.maketrans(b"01", b"\x00\xff")


@cache
def _masonry() -> int:
    """A bunker's whole box in blocks under a band of hazard paint, a byte to a pixel."""
    width, height = bunkers.WIDTH, bunkers.HEIGHT
    wall = Bitmap(width, height, "t")
    for course, y in enumerate(range(0, height, 4)):
        for x in range(-3 * (course % 2), width, 7):
            wall.fill("T", Box(x, y, 6, 3))
            wall.fill("i" if x < width // 2 else "T", Box(x, y, 4, 1))
            wall.fill("t" if x < width // 2 else "n", Box(x, y + 3, 7, 1))
    wall.tile(Sprite.of_rows([b"YY11", b"y11y"]), Box(0, 8, width, 2))
    wall.fill("n", Box(0, 10, width, 1))
    return int.from_bytes(wall.sprite().pixels)


@lru_cache(maxsize=64)
def bunker(mask: int) -> Sprite:
    """A bunker as it stands, scorched along every broken edge, with a margin of one pixel."""
    area, row_bits = bunkers.WIDTH * bunkers.HEIGHT, 8 * bunkers.WIDTH

    def spread(bits: int) -> int:
        return int.from_bytes(f"{bits:0{area}b}"[::-1].encode().translate(_BYTE_OF_BIT))

    def flood(colour: str) -> int:
        return int.from_bytes(colour.encode() * area)

    standing, gone = spread(mask), spread(bunkers.WHOLE & ~mask)
    scorched = (gone << row_bits | gone >> row_bits) & standing
    pixels = _masonry() & standing & ~scorched | flood("t") & scorched | flood(CLEAR) & ~standing
    return Sprite(bunkers.WIDTH, bunkers.HEIGHT, pixels.to_bytes(area)).outlined()
