"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.breakout.art import BLOCK_RAMPS, block, cover, sprite
from games.engine.game import Game, GameContent
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import ORANGE
from games.engine.gfx.sprite import Sprite


def _badge() -> Sprite:
    """The name under a wall that the ball has broken through."""
    picture = Bitmap(72, 28)
    for column, ramp in enumerate(BLOCK_RAMPS):
        for row in range(2):
            if (column, row) not in ((3, 1), (4, 0), (4, 1)):
                picture.draw(block(12, 6, ramp), 12 * column, 6 * row)
    picture.centre(sprite("ball"), 53, 7)
    picture.stand(small_logo("Breakout", "6sssOOOOoR", "e"), 36, 28)
    return picture.sprite()


def _load() -> GameContent:
    from games.breakout.content import CONTENT

    return CONTENT


GAME = Game(
    "breakout",
    "Breakout",
    "Bring down the wall",
    ORANGE,
    cover,
    _load,
    mode_names=("classic", "arcade", "rush"),
    badge=_badge,
    tune="breakout",
    medals={
        "classic": (10, 30, 50),
        "arcade": (1_200, 30_000, 100_000),
        "rush": (6_000, 30_000, 70_000),
    },
)
