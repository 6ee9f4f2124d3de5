"""Joins the rules, view, autopilot and instructions of Classic PacMan."""

from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode
from games.pacman.autopilot import Autopilot
from games.pacman.guide import PAGES
from games.pacman.rules import RULES
from games.pacman.view import ClassicView

CONTROL_HINTS = ControlHints(
    Hint("{up} {left} {down} {right} move", "swipe to run, tap to stop"), "swipe"
)

MODE = Mode(
    RULES,
    ClassicView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "One life, patrolling ghosts",
    insight="ghosts' paths",
)
