"""Arcade PacMan's parts, put together for the cartridge."""

from games.engine.game import Mode
from games.engine.handling import Handling, Hint
from games.pacman.arcade.autopilot import Autopilot
from games.pacman.arcade.guide import PAGES
from games.pacman.arcade.rules import SCHEME, new_game
from games.pacman.arcade.scene import HuntView

HANDLING = Handling(Hint("{up} {left} {down} {right} turn", "swipe to turn"), "swipe")

MODE = Mode(
    new_game,
    HuntView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "Hunting ghosts, power dots",
    new_skilled_pilot=Autopilot,
)
