"""Invaders' modes, put together for the cabinet."""

from games.engine.game import Cartridge
from games.invaders import art, guide
from games.invaders.arcade.mode import MODE as ARCADE
from games.invaders.mode import MODE as CLASSIC

CARTRIDGE = Cartridge(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
    console=(("Start", "start"), ("Restart", "restart"), ("Exit", "exit")),
)
