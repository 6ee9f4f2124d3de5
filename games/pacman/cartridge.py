"""PacMan's modes, put together for the cabinet."""

from games.engine.game import Cartridge
from games.pacman import art, guide
from games.pacman.arcade.mode import MODE as ARCADE
from games.pacman.mode import MODE as CLASSIC

CARTRIDGE = Cartridge(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
)
