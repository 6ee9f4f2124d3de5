"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.core.controls import Way
from games.engine.game import Game, GameContent
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import BLUE
from games.engine.gfx.sprite import Sprite
from games.pacman.art import GOLD_FACE, LOOKS, cover, draw_ghost, hero, sprite

MEDALS = {
    "classic": (70, 170, 254),
    "arcade": (1500, 15_000, 45_000),
    "rush": (4000, 18_000, 30_000),
}
"""Gold in Classic takes every coin."""


def _badge() -> Sprite:
    """The name above a chase."""
    picture = Bitmap(72, 31)
    picture.stand(small_logo("PacMan", GOLD_FACE, "b"), 36, 14)
    draw_ghost(picture, LOOKS[0], 10, 22, Way.RIGHT, 0)
    picture.centre(hero(Way.RIGHT), 34, 22)
    for x in (48, 57, 66):
        picture.centre(sprite("coin-spin"), x, 22)
    return picture.sprite()


def _load() -> GameContent:
    from games.pacman.content import CONTENT

    return CONTENT


GAME = Game(
    "pacman",
    "PacMan",
    "Rob a haunted castle",
    BLUE,
    cover,
    _load,
    mode_names=("classic", "arcade", "rush"),
    badge=_badge,
    tune="pacman",
    medals=MEDALS,
)
