"""How art pixels map onto the player's screen."""

from math import ceil
from typing import NamedTuple

Size = tuple[int, int]

TOUCH_TARGET_CSS = 44
LARGEST_FINGER = 80
# A whole-number scale keeps every art pixel the same size. It is worth a fifth of the picture.
WHOLE_SCALE_SHARE = 0.8
SNUG_WHOLE_SCALE_SHARE = 0.94


class SnugSize(NamedTuple):
    """A size that should fill the screen.

    It gives up little to a whole-number scale, and on an upright screen nothing.
    """

    width: int
    height: int


class Stage(NamedTuple):
    """The picture in art pixels. Drawn `scale` times larger from the top left, it fills the screen.

    Less than one art pixel may hang over the right and bottom edges.
    """

    width: int
    height: int
    scale: float
    finger: int
    """The side of the smallest touch target, in art pixels."""


class Viewport(NamedTuple):
    """The host's drawing area, in device pixels."""

    width: int
    height: int
    pixel_ratio: float = 1.0

    @property
    def is_portrait(self) -> bool:
        return self.height > self.width

    def room_for(self, size: Size) -> float:
        """The largest scale at which `size` fits."""
        return min(max(self.width, 1) / size[0], max(self.height, 1) / size[1])

    def stage(self, size: Size) -> Stage:
        """A stage of at least `size`, grown to the screen's shape."""
        scale = self.room_for(size)
        whole = int(scale)
        share = WHOLE_SCALE_SHARE
        if isinstance(size, SnugSize):
            share = 1 if self.is_portrait else SNUG_WHOLE_SCALE_SHARE
        shows_uneven_pixels = self.pixel_ratio < 2
        if shows_uneven_pixels and whole >= max(scale * share, self.pixel_ratio):
            scale = whole
        width, height = (
            # A sliver of a window must not ask for an endless picture.
            min(max(ceil(side / scale - 1e-6), least), 4 * max(size))
            for side, least in zip((self.width, self.height), size, strict=True)
        )
        finger = min(ceil(TOUCH_TARGET_CSS * self.pixel_ratio / scale), LARGEST_FINGER)
        return Stage(width, height, scale, finger)
