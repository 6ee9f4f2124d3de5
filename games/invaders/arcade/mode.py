"""Joins the rules, view, autopilot and instructions of Arcade Invaders."""

from games.engine.game import Mode
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.guide import PAGES
from games.invaders.arcade.rules import RULES
from games.invaders.arcade.view import ArcadeView
from games.invaders.mode import CONTROL_HINTS

MODE = Mode(
    RULES,
    ArcadeView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Bunkers, divers and a boss",
    new_skilled_pilot=Autopilot,
)
