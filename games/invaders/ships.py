"""The looks of the command center. Each fills the same box, with its muzzle in the same place."""

from games.engine.gfx.sheet import sheet
from games.engine.gfx.sprite import Sprite
from games.invaders import art

NAMES = ("Crawler", "Strider", "Dart", "Scarab", "Sunray")
"""The first is the usual one, which also stands in for a name that is not known."""


def pose(look: str, frame: int = 0, is_firing: bool = False) -> Sprite:
    ending = "-firing" if is_firing else ""
    if look in NAMES[1:]:
        return sheet("invaders-ships").frame(look.lower() + ending, frame)
    return art.sprite("cannon" + ending, frame)


def life(look: str) -> Sprite:
    """The small ship that counts the lives."""
    if look in NAMES[1:]:
        return sheet("invaders-ships")[f"{look.lower()}-life"]
    return art.sprite("life")
