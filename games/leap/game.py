"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.engine.game import Game, GameContent
from games.engine.gfx.palette import GREEN
from games.leap.art import cover


def _load() -> GameContent:
    from games.leap.content import CONTENT

    return CONTENT


GAME = Game("leap", "Shadow Leap", "Look before you leap", GREEN, cover, _load)
