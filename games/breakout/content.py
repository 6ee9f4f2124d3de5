"""All of Breakout that is loaded only when the game is opened."""

from games.breakout import art, guide
from games.breakout.arcade.mode import MODE as ARCADE
from games.breakout.arcade.workshop import WORKSHOP
from games.breakout.mode import MODE as CLASSIC
from games.breakout.prizes import FEATS, LOOKS
from games.breakout.rush.generator import generate
from games.breakout.rush.mode import MODE as RUSH
from games.breakout.things import things
from games.engine.game import GameContent

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE, "rush": RUSH},
    logo=art.marquee,
    poster=guide.poster,
    toolbar=(("New Game", "restart"),),
    workshop=WORKSHOP._replace(generator=generate),
    things=things,
    feats=FEATS,
    looks=LOOKS,
)
