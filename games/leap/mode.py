"""Joins the rules, view, autopilot and instructions of Classic Shadow Leap."""

from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode
from games.leap import version_1
from games.leap.autopilot import Autopilot
from games.leap.guide import PAGES
from games.leap.rules import RULES
from games.leap.view import ClassicView

CONTROL_HINTS = ControlHints(
    Hint("{up} {left} {down} {right} hop", "tap to hop up, swipe any way"), "hop"
)

_CURRENT = Mode(
    RULES,
    ClassicView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Two levels, and no clock",
    insight="the safe gaps",
)
MODE = _CURRENT._replace(earlier=(_CURRENT._replace(rules=version_1.RULES),))
