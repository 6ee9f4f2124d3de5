"""Joins the rules, view, autopilot and instructions of Classic Crossing Guard Joe."""

from games.crossing import version_1
from games.crossing.autopilot import Autopilot
from games.crossing.guide import PAGES
from games.crossing.rules import RULES
from games.crossing.view import ClassicView
from games.engine.actions import Action
from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode

CONTROL_HINTS = ControlHints(
    Hint("{left} {right} walk, {up} stop, {down} send a kid", "◀ ▶ walk, Stop and Go give orders"),
    "rocker",
    (("Stop", Action.UP), ("Go", Action.DOWN)),
)

_CURRENT = Mode(
    RULES,
    ClassicView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Nine levels, ten HP",
    insight="the safe gaps",
)
MODE = _CURRENT._replace(
    earlier=(_CURRENT._replace(rules=version_1.RULES, new_view=version_1.NoonView),)
)
