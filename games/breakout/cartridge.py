"""Breakout's modes, put together for the cabinet."""

from games.breakout import art, guide
from games.breakout.arcade.mode import MODE as ARCADE
from games.breakout.mode import MODE as CLASSIC
from games.engine.game import Cartridge

CARTRIDGE = Cartridge(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
    console=(("New Game", "restart"),),
)
