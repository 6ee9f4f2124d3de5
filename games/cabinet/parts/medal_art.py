"""Pictures of medals."""

from functools import cache

from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite

SHADES = ("1123", "wWoO", "3456", "oyY6")
"""An empty socket, bronze, silver and gold."""


def medal(rank: int, is_large: bool = False) -> Sprite:
    """A large one is 17 by 22, and hangs on a ribbon. A small one is 9 by 9."""
    picture = sheet("medals")["large" if is_large else "small"]
    pips = sheet("medals").frame("large-pips" if is_large else "small-pips", rank)
    return _struck(picture, pips, rank)


@cache
def _struck(blank: Sprite, pips: Sprite, rank: int) -> Sprite:
    """A medal's face has as many marks as its rank, so that colour is not its only sign."""
    picture = Bitmap.of(blank)
    picture.stand(pips, blank.width // 2, blank.height)
    return picture.sprite().recoloured("oyY6rRb", SHADES[rank] + ("rRb" if rank else "122"))
