"""PacMan's parts, put together for the cabinet."""

from games.engine.game import Cartridge, Mode
from games.pacman import art, guide
from games.pacman.autopilot import Autopilot
from games.pacman.rules import LEVELS, SCHEME, new_game
from games.pacman.scene import ChaseView

CARTRIDGE = Cartridge(
    modes={"classic": Mode(new_game, ChaseView, Autopilot, SCHEME, guide.PAGES, levels=LEVELS)},
    logo=art.marquee,
    poster=guide.poster,
)
