"""Crossing Guard Joe: get the kids to school, through traffic that stops for nothing."""

from games.crossing.art import cover
from games.engine.game import Cartridge, Game
from games.engine.gfx.palette import RED


def _load() -> Cartridge:
    from games.crossing.cartridge import CARTRIDGE

    return CARTRIDGE


GAME = Game("crossing", "Crossing Guard Joe", "Get the kids to school", RED, cover, _load)
