"""Arcade Shadow Leap's parts, put together for the cartridge."""

from games.engine.game import Mode
from games.leap.arcade.autopilot import Autopilot
from games.leap.arcade.guide import PAGES
from games.leap.arcade.rules import SCHEME, new_game
from games.leap.arcade.scene import ArcadeView
from games.leap.mode import HANDLING

MODE = Mode(
    new_game,
    ArcadeView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "A clock, crocs and night",
    new_skilled_pilot=Autopilot,
)
