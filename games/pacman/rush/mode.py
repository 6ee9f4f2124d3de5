"""Joins the rules, view, autopilot and instructions of Rush PacMan."""

from games.pacman.arcade.mode import MODE as ARCADE
from games.pacman.rush.guide import PAGES
from games.pacman.rush.rules import RULES
from games.pacman.rush.view import RushView

MODE = ARCADE._replace(
    rules=RULES,
    new_view=RushView,
    pages=PAGES,
    summary="New mazes, against the clock",
    ending=None,
)
