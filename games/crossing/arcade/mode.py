"""Arcade Crossing Guard Joe's parts, put together for the cartridge."""

from games.crossing.arcade.autopilot import Autopilot
from games.crossing.arcade.guide import PAGES
from games.crossing.arcade.rules import SCHEME, new_game
from games.crossing.arcade.scene import SchoolWeekView
from games.engine.buttons import Button
from games.engine.game import Mode
from games.engine.handling import Handling, Hint

HANDLING = Handling(
    Hint("{left} {right} walk, {up} stop, {down} go, {act} whistle", "◀ ▶ walk, Stop, Go, Whistle"),
    "rocker",
    (("Whistle", Button.ACT), ("Stop", Button.UP), ("Go", Button.DOWN)),
)

MODE = Mode(
    new_game,
    SchoolWeekView,
    Autopilot,
    SCHEME,
    HANDLING,
    PAGES,
    "Endless days, and a whistle",
    new_skilled_pilot=Autopilot,
)
