"""Joins the rules, view, autopilot and instructions of Arcade Breakout."""

from games.breakout.arcade.autopilot import Autopilot
from games.breakout.arcade.ending import ENDING
from games.breakout.arcade.guide import PAGES
from games.breakout.arcade.rules import RULES
from games.breakout.arcade.view import ArcadeView
from games.engine.actions import Action
from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode

CONTROL_HINTS = ControlHints(
    Hint(
        "{left} {right} move, {act} serves and fires",
        "drag to move, tap to serve and fire",
        "move it, click to serve and fire",
    ),
    "drag",
    (("Fire", Action.ACT),),
)

MODE = Mode(
    RULES,
    ArcadeView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "14 walls, capsules, bombs",
    new_skilled_pilot=Autopilot,
    ending=ENDING,
    insight="ball's course",
)
