"""All of Invaders that is loaded only when the game is opened."""

from games.engine.game import GameContent
from games.invaders import art, guide
from games.invaders.arcade.mode import MODE as ARCADE
from games.invaders.arcade.workshop import WORKSHOP
from games.invaders.mode import MODE as CLASSIC

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
    toolbar=(("Start", "start"), ("Restart", "restart"), ("Exit", "exit")),
    workshop=WORKSHOP,
)
