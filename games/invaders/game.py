"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.engine.game import Game, GameContent
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import PURPLE
from games.engine.gfx.sprite import Sprite
from games.invaders.art import cover, sprite


def _badge() -> Sprite:
    """The name under one invader of each kind."""
    picture = Bitmap(72, 31)
    for x, name in ((15, "peeper"), (36, "boffin"), (57, "chomper")):
        picture.stand(sprite(name), x, 16)
    picture.stand(small_logo("Invaders", "66PPPPPPmm", "v", slant=True), 36, 31)
    return picture.sprite()


def _load() -> GameContent:
    from games.invaders.content import CONTENT

    return CONTENT


GAME = Game(
    "invaders",
    "Invaders",
    "Hold off the horde",
    PURPLE,
    cover,
    _load,
    mode_names=("classic", "arcade", "rush"),
    badge=_badge,
    tune="invaders",
    medals={
        "classic": (1_000, 4_000, 10_000),
        "arcade": (5_000, 50_000, 200_000),
        "arcade@1": (1_000, 5_000, 12_000),
        "rush": (5_000, 50_000, 140_000),
    },
)
