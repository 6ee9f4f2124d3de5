"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.core.box import Box
from games.crossing.art import SUNRISE, cover
from games.engine.game import Game, GameContent
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import RED
from games.engine.gfx.sprite import Sprite


def _badge() -> Sprite:
    """The name on a zebra crossing, beside a stop sign."""
    picture = Bitmap(74, 31)
    for x in range(3, 70, 9):
        for y in range(27, 31):
            picture.fill("5", Box(x + (30 - y) // 2, y, 5, 1))
    picture.ellipse("6", Box(1, 0, 13, 13))
    picture.ellipse("R", Box(2, 1, 11, 11))
    picture.fill("6", Box(4, 5, 7, 3))
    picture.draw(small_logo("Crossing", "666YYOO", "W"), 16, 0)
    picture.draw(small_logo("Guard", "666YYOO", "W"), 5, 13)
    picture.draw(small_logo("Joe", SUNRISE, "r"), 46, 13)
    return picture.sprite()


def _load() -> GameContent:
    from games.crossing.content import CONTENT

    return CONTENT


GAME = Game(
    "crossing",
    "Crossing Guard Joe",
    "Get the kids to school",
    RED,
    cover,
    _load,
    mode_names=("classic", "arcade", "rush"),
    badge=_badge,
    tune="crossing",
    medals={
        "classic": (1_000, 4_000, 6_000),
        "arcade": (3_000, 35_000, 120_000),
        "rush": (4_000, 25_000, 60_000),
    },
)
