"""Invaders: one command center against the horde."""

from games.engine.game import Cartridge, Game
from games.engine.gfx.palette import PURPLE
from games.invaders.art import cover


def _load() -> Cartridge:
    from games.invaders.cartridge import CARTRIDGE

    return CARTRIDGE


GAME = Game("invaders", "Invaders", "Hold off the horde", PURPLE, cover, _load)
