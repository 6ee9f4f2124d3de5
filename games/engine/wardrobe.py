"""Colours that a player may choose for a game's figures. They never touch the rules."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from games.engine.gfx import palette
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import Ramp

PREVIEW_SIZE = (216, 72)
DYES = {
    "red": palette.RED,
    "orange": palette.ORANGE,
    "yellow": palette.YELLOW,
    "green": palette.GREEN,
    "teal": palette.TEAL,
    "blue": palette.BLUE,
    "purple": palette.PURPLE,
    "pink": palette.PINK,
    "brown": palette.WOOD,
    "grey": palette.STEEL,
    "white": palette.SNOW,
}

Outfit = Mapping[str, Ramp]
"""A colour for each part, by its name."""


class Part(NamedTuple):
    name: str
    """As it is saved, such as `joe-cap`."""
    owner: str
    label: str
    dye: str
    """The one of DYES that it has until the player chooses."""

    def dye_in(self, chosen: Mapping[str, str]) -> str:
        return chosen[self.name] if chosen.get(self.name) in DYES else self.dye


class Wardrobe(NamedTuple):
    parts: tuple[Part, ...]
    preview: Callable[[Canvas, int, Outfit], None]
    """Draws a moving picture of PREVIEW_SIZE."""

    def outfit(self, chosen: Mapping[str, str]) -> Outfit:
        return {part.name: DYES[part.dye_in(chosen)] for part in self.parts}
