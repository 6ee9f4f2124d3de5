"""Shadow Leap: five frogs to bring home, across a road and a river."""

from games.engine.game import Cartridge, Game
from games.engine.gfx.palette import GREEN
from games.leap.art import cover


def _load() -> Cartridge:
    from games.leap.cartridge import CARTRIDGE

    return CARTRIDGE


GAME = Game("leap", "Shadow Leap", "Look before you leap", GREEN, cover, _load)
