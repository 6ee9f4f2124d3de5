"""All of PacMan that is loaded only when the game is opened."""

from games.engine.game import GameContent
from games.pacman import art, guide
from games.pacman.arcade.mode import MODE as ARCADE
from games.pacman.arcade.workshop import WORKSHOP
from games.pacman.mode import MODE as CLASSIC

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE},
    logo=art.marquee,
    poster=guide.poster,
    workshop=WORKSHOP,
)
