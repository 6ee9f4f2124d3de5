"""Classic PacMan's parts, put together for the cartridge."""

from games.engine.game import Mode
from games.engine.handling import Handling, Hint
from games.pacman.autopilot import Autopilot
from games.pacman.guide import PAGES
from games.pacman.rules import LEVELS, SCHEME, new_game
from games.pacman.scene import ChaseView

HANDLING = Handling(Hint("{up} {left} {down} {right} move", "swipe to run, tap to stop"), "swipe")

MODE = Mode(
    new_game,
    ChaseView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "One life, patrolling ghosts",
    levels=LEVELS,
)
