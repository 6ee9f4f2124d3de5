"""Joins the rules, view, autopilot and instructions of Arcade Crossing Guard Joe."""

from games.crossing.arcade.autopilot import Autopilot
from games.crossing.arcade.ending import ENDING
from games.crossing.arcade.guide import PAGES
from games.crossing.arcade.rules import RULES
from games.crossing.arcade.view import ArcadeView
from games.engine.actions import Action
from games.engine.control_hints import ControlHints, Hint
from games.engine.game import Mode

CONTROL_HINTS = ControlHints(
    Hint(
        "{left} {right} walk, {up} stop, {down} send kids, {act} whistle",
        "◀ ▶ walk, Stop, Go, Whistle",
    ),
    "rocker",
    (("Whistle", Action.ACT), ("Stop", Action.UP), ("Go", Action.DOWN)),
)

MODE = Mode(
    RULES,
    ArcadeView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Endless days, and a whistle",
    new_skilled_pilot=Autopilot,
    ending=ENDING,
    insight="the safe gaps",
)
