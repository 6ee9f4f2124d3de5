"""Arcade Invaders' parts, put together for the cartridge."""

from games.engine.game import Mode
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.guide import PAGES
from games.invaders.arcade.rules import SCHEME, new_game
from games.invaders.arcade.scene import ArcadeView
from games.invaders.mode import HANDLING

MODE = Mode(
    new_game,
    ArcadeView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "Bunkers, divers and a boss",
    new_skilled_pilot=Autopilot,
)
