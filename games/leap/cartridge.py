"""Shadow Leap's parts, put together for the cabinet."""

from games.engine.game import Cartridge, Mode
from games.engine.handling import Handling, Hint
from games.leap import art, guide
from games.leap.autopilot import Autopilot
from games.leap.rules import LEVELS, SCHEME, new_game
from games.leap.scene import LeapView

HANDLING = Handling(Hint("{up} {left} {down} {right} hop", "tap to hop up, swipe any way"), "hop")

CARTRIDGE = Cartridge(
    modes={
        "classic": Mode(
            new_game,
            LeapView,
            Autopilot,
            SCHEME,
            HANDLING,
            guide.PAGES,
            "Two levels, and no clock",
            levels=LEVELS,
        )
    },
    logo=art.marquee,
    poster=guide.poster,
)
