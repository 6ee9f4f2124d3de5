"""Breakout: a wall, a ball and a paddle."""

from games.breakout.art import cover
from games.engine.game import Cartridge, Game
from games.engine.gfx.palette import ORANGE


def _load() -> Cartridge:
    from games.breakout.cartridge import CARTRIDGE

    return CARTRIDGE


GAME = Game("breakout", "Breakout", "Bring down the wall", ORANGE, cover, _load)
