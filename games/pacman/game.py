"""What the lobby knows of the game. The lobby imports this at start-up, so it imports little."""

from games.engine.game import Game, GameContent
from games.engine.gfx.palette import BLUE
from games.pacman.art import cover


def _load() -> GameContent:
    from games.pacman.content import CONTENT

    return CONTENT


GAME = Game("pacman", "PacMan", "Rob a haunted castle", BLUE, cover, _load)
