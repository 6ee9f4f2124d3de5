"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.breakout.art import cover
from games.engine.game import Game, GameContent
from games.engine.gfx.palette import ORANGE


def _load() -> GameContent:
    from games.breakout.content import CONTENT

    return CONTENT


GAME = Game("breakout", "Breakout", "Bring down the wall", ORANGE, cover, _load)
