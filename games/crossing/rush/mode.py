"""Joins the rules, view and instructions of Rush Crossing Guard Joe to Arcade's autopilot."""

from games.crossing.arcade.mode import MODE as ARCADE
from games.crossing.rush.guide import PAGES
from games.crossing.rush.rules import RULES
from games.crossing.rush.view import RushView

MODE = ARCADE._replace(
    rules=RULES,
    new_view=RushView,
    pages=PAGES,
    summary="Convoys against the clock",
    ending=None,
)
