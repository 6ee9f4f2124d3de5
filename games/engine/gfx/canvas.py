"""The screen, as a draw list for the host."""

from collections.abc import Iterator
from contextlib import contextmanager
from weakref import ref

from games.core.box import Box
from games.engine.gfx.palette import INK, LETTERS, RGBA, SHADOW, Colour
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.host import CLIP, OPAQUE, RECT, SPRITE, ImageStore

_PAINTS = {
    letter: (ord(INK if letter == SHADOW else letter), RGBA[ord(letter)][3]) for letter in LETTERS
}
"""Each colour's ink and alpha in a draw list."""


class Canvas(Surface):
    """A sprite goes to the host when it is first drawn, and gives up its slot when it is garbage.

    So keep sprites that are drawn every frame: making one afresh means sending it again.
    """

    def __init__(self, host: ImageStore) -> None:
        self._host = host
        self._slots: dict[int, int] = {}
        self._tenants: dict[int, ref[Sprite]] = {}
        self._vacant: list[int] = []
        self._leaving: list[int] = []
        self.begin(0, 0)

    def begin(self, width: int, height: int) -> None:
        """Start a frame."""
        self.width, self.height = width, height
        self.commands: list[int] = []
        self._x = self._y = 0
        self._clip = self.box
        self._opacity = OPAQUE
        while self._leaving:  # Not before now: the last frame's list may have named them.
            self._vacant.append(self._leaving.pop())

    def draw(self, sprite: Sprite, x: int, y: int) -> None:
        x += self._x
        y += self._y
        width, height = sprite.width, sprite.height
        left, top, clip_width, clip_height = self._clip
        if left - width < x < left + clip_width and top - height < y < top + clip_height:
            try:
                slot = self._slots[id(sprite)]
            except KeyError:
                slot = self._load(sprite)
            self.commands += (SPRITE, x, y, width, height, slot, self._opacity)

    def fill(self, colour: Colour, box: Box) -> None:
        x, y, width, height = box
        x += self._x
        y += self._y
        left, top, clip_width, clip_height = self._clip
        if not (left <= x <= left + clip_width - width and top <= y <= top + clip_height - height):
            x, y, width, height = Box(x, y, width, height).within(self._clip)
        if width > 0 and height > 0:
            ink, alpha = _PAINTS[colour]
            self.commands += (RECT, x, y, width, height, ink, self._opacity * alpha // OPAQUE)

    @contextmanager
    def window(self, box: Box) -> Iterator[None]:
        """Draw as if `box` were the whole canvas."""
        outer = (self.width, self.height, self._clip)
        self.width, self.height = box.width, box.height
        self._clip = box.moved(self._x, self._y).within(self._clip)
        self.commands += (CLIP, *self._clip, 0, 0)
        with self.shifted(box.x, box.y):
            yield
        self.width, self.height, self._clip = outer
        self.commands += (CLIP, *self._clip, 0, 0)

    @contextmanager
    def shifted(self, dx: int, dy: int) -> Iterator[None]:
        self._x += dx
        self._y += dy
        yield
        self._x -= dx
        self._y -= dy

    @contextmanager
    def faded(self, strength: float) -> Iterator[None]:
        """Draw see-through: 0 is unseen and 1 is solid."""
        outer = self._opacity
        self._opacity = round(outer * strength)
        yield
        self._opacity = outer

    def _load(self, sprite: Sprite) -> int:
        key, slots, leaving = id(sprite), self._slots, self._leaving
        slot = slots[key] = self._vacant.pop() if self._vacant else len(self._tenants)
        self._tenants[slot] = ref(sprite, lambda _: leaving.append(slots.pop(key)))
        self._host.load_image(slot, sprite.width, sprite.height, sprite.rgba())
        return slot
