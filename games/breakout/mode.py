"""Joins the rules, view, autopilot and instructions of Classic Breakout."""

from games.breakout.autopilot import Autopilot
from games.breakout.guide import PAGES
from games.breakout.rules import RULES
from games.breakout.view import ClassicView
from games.engine.actions import Action
from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode

CONTROL_HINTS = ControlHints(
    Hint(
        "{left} {right} move, {act} serves", "drag to move, tap to serve", "move it, click to serve"
    ),
    "drag",
    (("Serve", Action.ACT),),
)

MODE = Mode(
    RULES,
    ClassicView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "One wall, one ball",
    insight="ball's course",
)
