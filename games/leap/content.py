"""All of Shadow Leap that is loaded only when the game is opened."""

from games.engine.game import GameContent
from games.leap import art, guide
from games.leap.arcade.mode import MODE as ARCADE
from games.leap.arcade.workshop import WORKSHOP
from games.leap.mode import MODE as CLASSIC
from games.leap.prizes import FEATS, LOOKS
from games.leap.rush.generator import generate
from games.leap.rush.mode import MODE as RUSH
from games.leap.things import things

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE, "rush": RUSH},
    logo=art.marquee,
    poster=guide.poster,
    workshop=WORKSHOP._replace(generator=generate),
    things=things,
    feats=FEATS,
    looks=LOOKS,
)
