"""Crossing Guard Joe's parts, put together for the cabinet."""

from games.crossing import art, cast, guide
from games.crossing.arcade.mode import MODE as ARCADE
from games.crossing.autopilot import Autopilot
from games.crossing.rules import SCHEME, new_game
from games.crossing.scene import CrossingView
from games.engine.buttons import Button
from games.engine.game import Cartridge, Mode
from games.engine.handling import Handling, Hint
from games.engine.wardrobe import Wardrobe

HANDLING = Handling(
    Hint("{left} {right} walk, {up} stop, {down} go", "◀ ▶ walk, Stop and Go give orders"),
    "rocker",
    (("Stop", Button.UP), ("Go", Button.DOWN)),
)

CARTRIDGE = Cartridge(
    modes={
        "classic": Mode(
            new_game, CrossingView, Autopilot, SCHEME, HANDLING, guide.PAGES, "Nine levels, ten HP"
        ),
        "arcade": ARCADE,
    },
    logo=art.marquee,
    poster=guide.poster,
    wardrobe=Wardrobe(cast.PARTS, guide.parade),
)
