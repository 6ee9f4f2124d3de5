"""Joins the rules, view, autopilot and instructions of Classic Shadow Leap."""

from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode
from games.leap.autopilot import Autopilot
from games.leap.guide import PAGES
from games.leap.rules import RULES
from games.leap.view import ClassicView

CONTROL_HINTS = ControlHints(
    Hint("{up} {left} {down} {right} hop", "tap to hop up, swipe any way"), "hop"
)

MODE = Mode(
    RULES,
    ClassicView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Two levels, and no clock",
)
