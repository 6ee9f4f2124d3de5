"""Joins the rules, view, autopilot and instructions of Shadow Leap's Rush."""

from games.leap.arcade.mode import MODE as ARCADE
from games.leap.rush.guide import PAGES
from games.leap.rush.rules import RULES
from games.leap.rush.view import RushView

MODE = ARCADE._replace(
    rules=RULES,
    new_view=RushView,
    pages=PAGES,
    summary="New lanes, and no resting",
    ending=None,
)
