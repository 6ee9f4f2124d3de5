"""Arcade's parts, put together for the cabinet."""

from games.engine.game import Mode
from games.invaders.arcade import guide
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.rules import SCHEME, new_game
from games.invaders.arcade.scene import ArcadeView
from games.invaders.handling import HANDLING

MODE = Mode(
    new_game,
    ArcadeView,
    Autopilot,
    SCHEME,
    HANDLING,
    guide.PAGES,
    "Bunkers, divers and a boss",
    new_skilled_pilot=Autopilot,
)
