"""The drawing calls of a game in one file. Each finds a mistake at the line that makes it."""

from games.core.box import Box
from games.engine.gfx.palette import LETTERS, WHITE
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Align, Surface


def checked_colour(colour: str) -> str:
    if not (isinstance(colour, str) and len(colour) == 1 and colour in LETTERS):
        raise ValueError(f"{colour!r} is not in the palette, whose letters are {LETTERS}")
    return colour


def sprite(text: str) -> Sprite:
    """A picture from rows of palette letters, with spaces or line breaks between the rows."""
    rows = text.split()
    if not rows:
        raise ValueError("a sprite needs at least one row")
    for number, row in enumerate(rows, start=1):
        for letter in row:
            checked_colour(letter)
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} is {len(row)} wide, but the first is {len(rows[0])}")
    return Sprite.of_rows(row.encode() for row in rows)


class Canvas:
    """The field. Places are in art pixels from its top left, and are rounded to whole ones."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface

    def draw(self, sprite: Sprite, x: float, y: float) -> None:
        """Draw a sprite by its top left corner."""
        self._surface.draw(sprite, round(x), round(y))

    def centre(self, sprite: Sprite, x: float, y: float) -> None:
        """Draw a sprite by its middle."""
        self._surface.centre(sprite, round(x), round(y))

    def fill(self, colour: str, x: float, y: float, width: float, height: float) -> None:
        """Fill a rectangle."""
        box = Box(round(x), round(y), round(width), round(height))
        self._surface.fill(checked_colour(colour), box)

    def text(
        self, text: str, x: float, y: float, colour: str = WHITE, align: Align = "left"
    ) -> None:
        """Write one line, with the tops of its capitals at `y`."""
        if align not in ("left", "centre", "right"):
            raise ValueError(f"align is {align!r}, but must be 'left', 'centre' or 'right'")
        self._surface.text(str(text), round(x), round(y), checked_colour(colour), align)
