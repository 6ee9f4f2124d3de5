"""Breakout's parts, put together for the cabinet."""

from games.breakout import art, guide
from games.breakout.autopilot import Autopilot
from games.breakout.rules import new_game
from games.breakout.scene import BreakoutView
from games.engine.controls import SIDEWAYS, Scheme
from games.engine.game import Cartridge, Mode

SCHEME = Scheme(holds=SIDEWAYS, acts=True, aims=True)

CARTRIDGE = Cartridge(
    modes={"classic": Mode(new_game, BreakoutView, Autopilot, SCHEME, guide.PAGES)},
    logo=art.marquee,
    poster=guide.poster,
    console=(("New Game", "restart"),),
)
