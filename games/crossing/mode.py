"""Classic Crossing Guard Joe's parts, put together for the cartridge."""

from games.crossing.autopilot import Autopilot
from games.crossing.guide import PAGES
from games.crossing.rules import SCHEME, new_game
from games.crossing.scene import CrossingView
from games.engine.buttons import Button
from games.engine.game import Mode
from games.engine.handling import Handling, Hint

HANDLING = Handling(
    Hint("{left} {right} walk, {up} stop, {down} go", "◀ ▶ walk, Stop and Go give orders"),
    "rocker",
    (("Stop", Button.UP), ("Go", Button.DOWN)),
)

MODE = Mode(
    new_game,
    CrossingView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "Nine levels, ten HP",
)
