"""Whole-number rectangles, for rules and for layout."""

from typing import NamedTuple


def clamp(value: int, low: int, high: int) -> int:
    """If the bounds cross, `low` wins. Comparing is much quicker than `min` and `max`."""
    if value > high:
        value = high
    return value if value > low else low


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def __deepcopy__(self, memo: object) -> "Box":
        return self

    @staticmethod
    def around(x: int, y: int, width: int, height: int) -> "Box":
        return Box(x - width // 2, y - height // 2, width, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def distance(self, x: int, y: int) -> int:
        """To a point, going along and then across."""
        return abs(x - clamp(x, self.x, self.right)) + abs(y - clamp(y, self.y, self.bottom))

    def overlaps(self, other: "Box") -> bool:
        """Boxes that only share an edge do not overlap."""
        x, y, width, height = self
        other_x, other_y, other_width, other_height = other
        return (
            other_x - width < x < other_x + other_width
            and other_y - height < y < other_y + other_height
        )

    def within(self, other: "Box") -> "Box":
        """The part that lies inside `other`, which may be empty."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, max(right - x, 0), max(bottom - y, 0))

    def grown(self, margin: int) -> "Box":
        x, y, width, height = self
        return tuple.__new__(Box, (x - margin, y - margin, width + 2 * margin, height + 2 * margin))

    def moved(self, dx: int, dy: int) -> "Box":
        x, y, width, height = self
        return tuple.__new__(Box, (x + dx, y + dy, width, height))  # Twice as quick as Box().
