"""Joins the rules, view, autopilot and instructions of Arcade Shadow Leap."""

from games.engine.game import Mode
from games.leap.arcade.autopilot import Autopilot
from games.leap.arcade.ending import ENDING
from games.leap.arcade.guide import PAGES
from games.leap.arcade.rules import RULES
from games.leap.arcade.view import ArcadeView
from games.leap.mode import CONTROL_HINTS

MODE = Mode(
    RULES,
    ArcadeView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "A clock, crocs and night",
    new_skilled_pilot=Autopilot,
    ending=ENDING,
    insight="the safe gaps",
)
