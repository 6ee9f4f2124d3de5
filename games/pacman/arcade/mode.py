"""Joins the rules, view, autopilot and instructions of Arcade PacMan."""

from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode
from games.pacman.arcade.autopilot import Autopilot
from games.pacman.arcade.ending import ENDING
from games.pacman.arcade.guide import PAGES
from games.pacman.arcade.rules import RULES
from games.pacman.arcade.view import ArcadeView

CONTROL_HINTS = ControlHints(Hint("{up} {left} {down} {right} turn", "swipe to turn"), "swipe")

MODE = Mode(
    RULES,
    ArcadeView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Hunting ghosts, power dots",
    new_skilled_pilot=Autopilot,
    ending=ENDING,
    insight="ghosts' paths",
)
