"""Joins the rules, view, autopilot and instructions of Rush Breakout."""

from games.breakout.arcade.mode import MODE as ARCADE
from games.breakout.rush.autopilot import RushPilot
from games.breakout.rush.guide import PAGES
from games.breakout.rush.rules import RULES
from games.breakout.rush.view import RushView
from games.engine.game import Mode

MODE = Mode(
    RULES,
    RushView,
    RushPilot,
    ARCADE.control_hints,
    PAGES,
    "150 seconds, new walls",
    new_skilled_pilot=RushPilot,
    insight=ARCADE.insight,
)
