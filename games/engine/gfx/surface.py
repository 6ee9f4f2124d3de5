"""What can be drawn, whether on the screen or into a picture that is kept."""

from abc import ABC, abstractmethod
from typing import Literal

from games.core.box import Box
from games.engine.gfx.font import LINE_HEIGHT, lettering, wrap
from games.engine.gfx.palette import INK, WHITE, Colour
from games.engine.gfx.sprite import Sprite

Align = Literal["left", "centre", "right"]


class Surface(ABC):
    width: int
    height: int

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @abstractmethod
    def draw(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a sprite by its top left corner."""

    @abstractmethod
    def fill(self, colour: Colour, box: Box) -> None: ...

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a sprite by its middle."""
        self.draw(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def stand(self, sprite: Sprite, x: int, y: int) -> None:
        """Draw a sprite by its feet."""
        self.draw(sprite, x - sprite.width // 2, y - sprite.height)

    def rounded(self, colour: Colour, box: Box) -> None:
        """Fill a box, all but its four corner pixels."""
        x, y, width, height = box
        self.fill(colour, Box(x + 1, y, width - 2, 1))
        self.fill(colour, Box(x, y + 1, width, height - 2))
        self.fill(colour, Box(x + 1, y + height - 1, width - 2, 1))

    def text(
        self,
        text: str,
        x: int,
        y: int,
        colour: Colour = WHITE,
        align: Align = "left",
        outline: Colour | None = INK,
    ) -> None:
        """Write one line, with the tops of its capitals at `y`."""
        line = lettering(text, colour)
        if align != "left":
            x -= line.width // 2 if align == "centre" else line.width
        if outline:
            self.draw(line.outlined(outline), x - 1, y - 1)
        else:
            self.draw(line, x, y)

    def paragraph(self, text: str, box: Box, colour: Colour = WHITE) -> None:
        """Write centred lines, from the top of `box` and within its width."""
        for row, line in enumerate(wrap(text, box.width)):
            self.text(line, box.centre[0], box.y + row * LINE_HEIGHT, colour, "centre")
