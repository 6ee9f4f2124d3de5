"""All of Invaders that is loaded only when the game is opened."""

from games.engine.game import GameContent
from games.invaders import art, guide
from games.invaders.arcade.mode import MODE as ARCADE
from games.invaders.arcade.workshop import WORKSHOP
from games.invaders.mode import MODE as CLASSIC
from games.invaders.prizes import FEATS, LOOKS
from games.invaders.rush.generator import generate
from games.invaders.rush.mode import MODE as RUSH
from games.invaders.things import things

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE, "rush": RUSH},
    logo=art.marquee,
    poster=guide.poster,
    toolbar=(("Start", "start"), ("Restart", "restart"), ("Exit", "exit")),
    workshop=WORKSHOP._replace(generator=generate),
    things=things,
    feats=FEATS,
    looks=LOOKS,
)
