"""Joins the rules, view, autopilot, instructions and ending of Arcade Invaders."""

from games.engine.game import Mode
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.ending import ENDING
from games.invaders.arcade.guide import PAGES
from games.invaders.arcade.rules import RULES
from games.invaders.arcade.view import ArcadeView
from games.invaders.arcade_1.mode import MODE as VERSION_1
from games.invaders.mode import CONTROL_HINTS

MODE = Mode(
    RULES,
    ArcadeView,
    Autopilot,
    CONTROL_HINTS,
    PAGES,
    "Weapons, chains and bosses",
    new_skilled_pilot=Autopilot,
    earlier=(VERSION_1,),
    ending=ENDING,
    insight="the next bomb",
)
