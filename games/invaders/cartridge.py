"""Invaders' parts, put together for the cabinet."""

from games.engine.buttons import Button
from games.engine.game import Cartridge, Mode
from games.engine.handling import Handling, Hint
from games.invaders import art, guide
from games.invaders.autopilot import Autopilot
from games.invaders.defence import SCHEME
from games.invaders.rules import new_game
from games.invaders.scene import InvadersView

HANDLING = Handling(
    Hint("{left} {right} move, {act} fires", "drag to move, tap to fire", "move it, click to fire"),
    "drag",
    (("Fire", Button.ACT),),
)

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
        )
    },
    logo=art.marquee,
    poster=guide.poster,
    console=(("Start", "start"), ("Restart", "restart"), ("Exit", "exit")),
)
