"""All of PacMan that is loaded only when the game is opened."""

from games.engine.game import GameContent
from games.pacman import art, guide, prizes
from games.pacman.arcade.mode import MODE as ARCADE
from games.pacman.arcade.workshop import WORKSHOP
from games.pacman.mode import MODE as CLASSIC
from games.pacman.rush.generator import generate
from games.pacman.rush.mode import MODE as RUSH
from games.pacman.things import grid, things

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE, "rush": RUSH},
    logo=art.marquee,
    poster=guide.poster,
    workshop=WORKSHOP._replace(generator=generate),
    things=things,
    grid=grid,
    feats=prizes.FEATS,
    looks=prizes.LOOKS,
)
