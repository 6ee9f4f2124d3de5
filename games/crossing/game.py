"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.crossing.art import cover
from games.engine.game import Game, GameContent
from games.engine.gfx.palette import RED


def _load() -> GameContent:
    from games.crossing.content import CONTENT

    return CONTENT


GAME = Game("crossing", "Crossing Guard Joe", "Get the kids to school", RED, cover, _load)
