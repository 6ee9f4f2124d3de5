"""Shadow Leap's parts, put together for the cabinet."""

from games.engine.game import Cartridge, Mode
from games.leap import art, guide
from games.leap.autopilot import Autopilot
from games.leap.rules import LEVELS, SCHEME, new_game
from games.leap.scene import LeapView

CARTRIDGE = Cartridge(
    modes={"classic": Mode(new_game, LeapView, Autopilot, SCHEME, guide.PAGES, levels=LEVELS)},
    logo=art.marquee,
    poster=guide.poster,
)
