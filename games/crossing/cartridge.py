"""Crossing Guard Joe's modes, put together for the cabinet."""

from games.crossing import art, cast, guide
from games.crossing.arcade.mode import MODE as ARCADE
from games.crossing.mode import MODE as CLASSIC
from games.engine.game import Cartridge
from games.engine.wardrobe import Wardrobe

CARTRIDGE = Cartridge(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
    wardrobe=Wardrobe(cast.PARTS, guide.parade),
)
