"""Joins the rules, view, autopilot and instructions of Rush Invaders."""

from games.engine.game import Mode
from games.invaders.mode import CONTROL_HINTS
from games.invaders.rush.autopilot import Daredevil
from games.invaders.rush.guide import PAGES
from games.invaders.rush.rules import RULES
from games.invaders.rush.view import RushView

MODE = Mode(
    RULES,
    RushView,
    Daredevil,
    CONTROL_HINTS,
    PAGES,
    "Close calls against the clock",
    new_skilled_pilot=Daredevil,
    insight="the next bomb",
)
