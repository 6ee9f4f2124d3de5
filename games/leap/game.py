"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.engine.game import Game, GameContent
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.logo import small_logo
from games.engine.gfx.palette import GREEN
from games.engine.gfx.sprite import Sprite
from games.leap.art import cover, sprite


def _badge() -> Sprite:
    """The frog leaps in under the first word, with its shadow trailing."""
    picture, frog = Bitmap(72, 30), sprite("hop-right")
    picture.centre(frog.silhouette("V"), 12, 22)
    picture.centre(frog, 27, 21)
    picture.draw(small_logo("Shadow", "6PPPPmmmmV", "v"), 6, 1)
    picture.draw(small_logo("Leap", "6LLLLGGGGg", "f"), 40, 15)
    return picture.sprite()


def _load() -> GameContent:
    from games.leap.content import CONTENT

    return CONTENT


GAME = Game(
    "leap",
    "Shadow Leap",
    "Look before you leap",
    GREEN,
    cover,
    _load,
    ("classic", "arcade", "rush"),
    _badge,
    tune="leap",
    medals={
        "classic": (300, 1000, 2500),
        "arcade": (1500, 15000, 50000),
        "rush": (1500, 9000, 20000),
    },
)
