"""PacMan's parts, put together for the cabinet."""

from games.engine.game import Cartridge, Mode
from games.engine.handling import Handling, Hint
from games.pacman import art, guide
from games.pacman.arcade.mode import MODE as ARCADE
from games.pacman.autopilot import Autopilot
from games.pacman.rules import LEVELS, SCHEME, new_game
from games.pacman.scene import ChaseView

HANDLING = Handling(Hint("{up} {left} {down} {right} move", "swipe to run, tap to stop"), "swipe")

CARTRIDGE = Cartridge(
    modes={
        "classic": Mode(
            new_game,
            ChaseView,
            Autopilot,
            SCHEME,
            HANDLING,
            guide.PAGES,
            "One life, patrolling ghosts",
            levels=LEVELS,
        ),
        "arcade": ARCADE,
    },
    logo=art.marquee,
    poster=guide.poster,
)
