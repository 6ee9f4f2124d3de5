"""Breakout's parts, put together for the cabinet."""

from games.breakout import art, guide
from games.breakout.arcade.mode import MODE as ARCADE
from games.breakout.autopilot import Autopilot
from games.breakout.rules import SCHEME, new_game
from games.breakout.scene import BreakoutView
from games.engine.buttons import Button
from games.engine.game import Cartridge, Mode
from games.engine.handling import Handling, Hint

HANDLING = Handling(
    Hint(
        "{left} {right} move, {act} serves", "drag to move, tap to serve", "move it, click to serve"
    ),
    "drag",
    (("Serve", Button.ACT),),
)

CARTRIDGE = Cartridge(
    modes={
        "classic": Mode(
            new_game, BreakoutView, Autopilot, SCHEME, HANDLING, guide.PAGES, "One wall, one ball"
        ),
        "arcade": ARCADE,
    },
    logo=art.marquee,
    poster=guide.poster,
    console=(("New Game", "restart"),),
)
