"""Crossing Guard Joe's parts, put together for the cabinet."""

from games.crossing import art, cast, guide
from games.crossing.autopilot import Autopilot
from games.crossing.rules import SCHEME, new_game
from games.crossing.scene import CrossingView
from games.engine.game import Cartridge, Mode
from games.engine.wardrobe import Wardrobe

CARTRIDGE = Cartridge(
    modes={"classic": Mode(new_game, CrossingView, Autopilot, SCHEME, guide.PAGES)},
    logo=art.marquee,
    poster=guide.poster,
    wardrobe=Wardrobe(cast.PARTS, guide.parade),
)
