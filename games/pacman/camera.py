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


def field_for(width: int, height: int) -> Size:
    """How much of a picture of this size can be shown at once."""
    return min(width, LARGEST_FIELD[0]), min(height, LARGEST_FIELD[1])


def offset(focus: int, length: int, room: int) -> int:
    """Centre a picture that fits. Otherwise bring `focus` as near to the middle as it can come."""
    return (room - length) // 2 if length <= room else -clamp(focus - room // 2, 0, length - room)


class Camera:
    """A window onto a maze's picture, which scrolls if the picture is larger than the field."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self.size = field_for(width, height)
        self.shift = (0, 0)
        """Where the picture's top left corner is in the field."""

    def follow(self, x: int, y: int) -> None:
        self.shift = offset(x, self._width, self.size[0]), offset(y, self._height, self.size[1])
