"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.engine.game import Game, GameContent
from games.engine.gfx.palette import PURPLE
from games.invaders.art import cover


def _load() -> GameContent:
    from games.invaders.content import CONTENT

    return CONTENT


GAME = Game("invaders", "Invaders", "Hold off the horde", PURPLE, cover, _load)
