"""Classic Breakout's parts, put together for the cartridge."""

from games.breakout.autopilot import Autopilot
from games.breakout.guide import PAGES
from games.breakout.rules import SCHEME, new_game
from games.breakout.scene import BreakoutView
from games.engine.buttons import Button
from games.engine.game import Mode
from games.engine.handling import Handling, Hint

HANDLING = Handling(
    Hint(
        "{left} {right} move, {act} serves", "drag to move, tap to serve", "move it, click to serve"
    ),
    "drag",
    (("Serve", Button.ACT),),
)

MODE = Mode(
    new_game,
    BreakoutView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "One wall, one ball",
)
