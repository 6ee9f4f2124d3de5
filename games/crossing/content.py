"""All of Crossing Guard Joe that is loaded only when the game is opened."""

from games.crossing import art, cast, guide
from games.crossing.arcade.mode import MODE as ARCADE
from games.crossing.arcade.workshop import WORKSHOP
from games.crossing.mode import MODE as CLASSIC
from games.crossing.prizes import FEATS, LOOKS
from games.crossing.rush.generator import generate
from games.crossing.rush.mode import MODE as RUSH
from games.crossing.things import things
from games.engine.game import GameContent
from games.engine.wardrobe import Wardrobe

CONTENT = GameContent(
    modes={"classic": CLASSIC, "arcade": ARCADE, "rush": RUSH},
    logo=art.title_logo,
    poster=guide.poster,
    wardrobe=Wardrobe(cast.PARTS, guide.wardrobe_preview),
    workshop=WORKSHOP._replace(generator=generate),
    things=things,
    feats=FEATS,
    looks=LOOKS,
)
