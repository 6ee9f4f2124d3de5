"""Shadow Leap's modes, put together for the cabinet."""

from games.engine.game import Cartridge
from games.leap import art, guide
from games.leap.arcade.mode import MODE as ARCADE
from games.leap.mode import MODE as CLASSIC

CARTRIDGE = Cartridge(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
)
