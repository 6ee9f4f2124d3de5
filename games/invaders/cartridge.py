"""Invaders' parts, put together for the cabinet."""

from games.engine.game import Cartridge, Mode
from games.invaders import art, guide
from games.invaders.autopilot import Autopilot
from games.invaders.rules import SCHEME, new_game
from games.invaders.scene import InvadersView

CARTRIDGE = Cartridge(
    modes={"classic": Mode(new_game, InvadersView, Autopilot, SCHEME, guide.PAGES)},
    logo=art.marquee,
    poster=guide.poster,
    console=(("Start", "start"), ("Restart", "restart"), ("Exit", "exit")),
)
