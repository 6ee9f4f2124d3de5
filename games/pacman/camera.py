"""Shows the part of a large maze that PacMan is in."""

from games.core.box import clamp
from games.engine.stage import Size
from games.pacman.board import Board
from games.pacman.units import CELL_PIXELS, LARGEST_FIELD, MARGIN

SMALLEST_FIELD = (220, 200)


def margin_for(board: Board) -> tuple[int, int]:
    """The ground to the left of a board and above it, which is more around a tiny one."""
    width, height = SMALLEST_FIELD
    return (
        max((width - board.width * CELL_PIXELS) // 2, MARGIN),
        max((height - board.height * CELL_PIXELS) // 2, MARGIN),
    )


class Camera:
    """A window onto a maze's picture, which scrolls if the picture is larger than the field."""

    def __init__(self, width: int, height: int) -> None:
        self.size: Size = (min(width, LARGEST_FIELD[0]), min(height, LARGEST_FIELD[1]))
        self._slack = (width - self.size[0], height - self.size[1])
        self.shift = (0, 0)
        """Where the picture's top left corner is in the field."""

    def follow(self, x: int, y: int) -> None:
        """Bring a point as near to the middle as the picture's edges allow."""
        self.shift = (
            -clamp(x - self.size[0] // 2, 0, self._slack[0]),
            -clamp(y - self.size[1] // 2, 0, self._slack[1]),
        )
