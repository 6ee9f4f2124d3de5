"""PacMan: a haunted castle full of coins."""

from games.engine.game import Cartridge, Game
from games.engine.gfx.palette import BLUE
from games.pacman.art import cover


def _load() -> Cartridge:
    from games.pacman.cartridge import CARTRIDGE

    return CARTRIDGE


GAME = Game("pacman", "PacMan", "Rob a haunted castle", BLUE, cover, _load)
