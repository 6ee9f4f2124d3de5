"""What a game gives the level editor."""

from collections.abc import Callable
from typing import NamedTuple

from games.core.box import Box
from games.core.rush import Generator
from games.core.workshop.blueprint import Blueprint
from games.core.workshop.drafts import Draft
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.sprite import Sprite
from games.engine.stage import Size

PIECE_SIZE = (26, 26)


class Preview(NamedTuple):
    """A draft in the game's own art. It is made again after every change, so it must be cheap."""

    size: Size
    """It is shown whole on a phone if it is within 340 by 290."""
    first_cell: Box
    """The box of the top left cell. The others follow it, across and down."""
    draw: Callable[[Canvas, int], None]
    """Covers the whole picture, given the ticks since the last change or since it was opened."""


class Workshop(NamedTuple):
    blueprint: Blueprint
    picture: Callable[[str], Sprite]
    """A piece's picture for the palette, by its mark. One over PIECE_SIZE is shrunk."""
    preview: Callable[[Draft], Preview]
    """It takes any draft, whatever its faults."""
    hint: str
    """How to begin, in about 45 characters."""
    has_lanes: bool = False
    """The dials differ from row to row."""
    opens_on_dials: bool = False
    generator: Generator | None = None
    """What makes the levels of Rush, and of Surprise me."""
    mode_name: str = "arcade"
