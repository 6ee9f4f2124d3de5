"""All of Shadow Leap that is loaded only when the game is opened."""

from games.engine.game import GameContent
from games.leap import art, guide
from games.leap.arcade.mode import MODE as ARCADE
from games.leap.arcade.workshop import WORKSHOP
from games.leap.mode import MODE as CLASSIC

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
    workshop=WORKSHOP,
)
