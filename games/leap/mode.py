"""Classic Shadow Leap's parts, put together for the cartridge."""

from games.engine.game import Mode
from games.engine.handling import Handling, Hint
from games.leap.autopilot import Autopilot
from games.leap.guide import PAGES
from games.leap.rules import LEVELS, SCHEME, new_game
from games.leap.scene import LeapView

HANDLING = Handling(Hint("{up} {left} {down} {right} hop", "tap to hop up, swipe any way"), "hop")

MODE = Mode(
    new_game,
    LeapView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "Two levels, and no clock",
    levels=LEVELS,
)
