"""Invaders' parts, put together for the cabinet."""

from games.engine.game import Cartridge, Mode
from games.invaders import art, guide
from games.invaders.arcade.mode import MODE as ARCADE
from games.invaders.autopilot import Autopilot
from games.invaders.defence import SCHEME
from games.invaders.handling import HANDLING
from games.invaders.rules import new_game
from games.invaders.scene import InvadersView

CARTRIDGE = Cartridge(
    modes={
        "classic": Mode(
            new_game,
            InvadersView,
            Autopilot,
            SCHEME,
            HANDLING,
            guide.PAGES,
            "Only the lowest can be hit",
        ),
        "arcade": ARCADE,
    },
    logo=art.marquee,
    poster=guide.poster,
    console=(("Start", "start"), ("Restart", "restart"), ("Exit", "exit")),
)
