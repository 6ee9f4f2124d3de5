"""Classic Invaders' parts, put together for the cartridge."""

from games.engine.buttons import Button
from games.engine.game import Mode
from games.engine.handling import Handling, Hint
from games.invaders.autopilot import Autopilot
from games.invaders.guide import PAGES
from games.invaders.rules import SCHEME, new_game
from games.invaders.scene import InvadersView

HANDLING = Handling(
    Hint("{left} {right} move, {act} fires", "drag to move, tap to fire", "move it, click to fire"),
    "drag",
    (("Fire", Button.ACT),),
)

MODE = Mode(
    new_game,
    InvadersView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "Only the lowest can be hit",
)
