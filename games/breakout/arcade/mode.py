"""Arcade Breakout's parts, put together for the cartridge."""

from games.breakout.arcade.autopilot import Autopilot
from games.breakout.arcade.guide import PAGES
from games.breakout.arcade.rules import LEVELS, SCHEME, new_game
from games.breakout.arcade.scene import ArcadeView
from games.engine.buttons import Button
from games.engine.game import Mode
from games.engine.handling import Handling, Hint

HANDLING = Handling(
    Hint(
        "{left} {right} move, {act} serves and fires",
        "drag to move, tap to serve and fire",
        "move it, click to serve and fire",
    ),
    "drag",
    (("Fire", Button.ACT),),
)

MODE = Mode(
    new_game,
    ArcadeView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "14 walls, capsules, bombs",
    levels=LEVELS,
    new_skilled_pilot=Autopilot,
)
