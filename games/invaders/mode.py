"""Joins the rules, view, autopilot and instructions of Classic Invaders."""

from games.engine.actions import Action
from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode
from games.invaders.autopilot import Autopilot
from games.invaders.guide import PAGES
from games.invaders.rules import RULES
from games.invaders.view import ClassicView

CONTROL_HINTS = ControlHints(
    Hint("{left} {right} move, {act} fires", "drag to move, tap to fire", "move it, click to fire"),
    "drag",
    (("Fire", Action.ACT),),
)

MODE = Mode(
    RULES,
    ClassicView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Only the lowest can be hit",
    insight="the next bomb",
)
