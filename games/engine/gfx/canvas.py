"""The screen, as a draw list for the host."""

from collections.abc import Callable, Iterable
from weakref import ref

from games.core.box import Box
from games.engine.gfx.palette import INK, LETTERS, RGBA, SHADOW, Colour
from games.engine.gfx.sprite import Sprite
from games.engine.gfx.surface import Surface
from games.engine.host import CLIP, COMMAND_LENGTH, OPAQUE, RECT, SPRITE, STRETCH, ImageStore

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
        self._layers: dict[object, tuple[object, list[int]]] = {}
        self.begin(0, 0)

    def begin(self, width: int, height: int) -> None:
        """Start a frame."""
        self.width, self.height = width, height
        self.commands: list[int] = []
        self._x = self._y = 0
        self._clip = self.box
        self._edges = (0, 0, width, height)
        self._opacity = OPAQUE
        while self._leaving:  # Not before now: the last frame's list may have named them.
            self._vacant.append(self._leaving.pop())
            self._forget_layers_with_sprites()

    def _forget_layers_with_sprites(self) -> None:
        """They may name a slot that is about to hold another sprite."""
        for place, (_, commands) in list(self._layers.items()):
            if not {SPRITE, STRETCH}.isdisjoint(commands[::COMMAND_LENGTH]):
                del self._layers[place]

    # These five are most of a frame's work, so none calls another.

    def draw(self, sprite: Sprite, x: int, y: int) -> None:
        x += self._x
        y += self._y
        width, height = sprite.width, sprite.height
        left, top, right, bottom = self._edges
        if left - width < x < right and top - height < y < bottom:
            slot = self._slots.get(id(sprite)) or self._load(sprite)
            self.commands += (SPRITE, x, y, width, height, slot, self._opacity)

    def centre(self, sprite: Sprite, x: int, y: int) -> None:
        width, height = sprite.width, sprite.height
        x += self._x - width // 2
        y += self._y - height // 2
        left, top, right, bottom = self._edges
        if left - width < x < right and top - height < y < bottom:
            slot = self._slots.get(id(sprite)) or self._load(sprite)
            self.commands += (SPRITE, x, y, width, height, slot, self._opacity)

    def stand(self, sprite: Sprite, x: int, y: int) -> None:
        width, height = sprite.width, sprite.height
        x += self._x - width // 2
        y += self._y - height
        left, top, right, bottom = self._edges
        if left - width < x < right and top - height < y < bottom:
            slot = self._slots.get(id(sprite)) or self._load(sprite)
            self.commands += (SPRITE, x, y, width, height, slot, self._opacity)

    def centre_all(self, placed: Iterable[tuple[Sprite, int, int]]) -> None:
        """Draw many sprites by their middles, for less than each would cost alone."""
        left, top, right, bottom = self._edges
        dx, dy, opacity = self._x, self._y, self._opacity
        slots, commands = self._slots, self.commands
        for sprite, x, y in placed:
            width, height = sprite.width, sprite.height
            x += dx - width // 2
            y += dy - height // 2
            if left - width < x < right and top - height < y < bottom:
                slot = slots.get(id(sprite)) or self._load(sprite)
                commands += (SPRITE, x, y, width, height, slot, opacity)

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

    def layer(self, name: str, state: object, paint: Callable[["Canvas"], None]) -> None:
        """Draw something that seldom changes. While `state` stays equal, `paint` is not called."""
        place, state = (name, self._x, self._y), (state, self._opacity, self._clip)
        kept = self._layers.get(place)
        if kept and kept[0] == state:
            self.commands += kept[1]
        else:
            start = len(self.commands)
            paint(self)
            self._layers[place] = (state, self.commands[start:])

    def window(self, box: Box) -> "_Change":
        """Within a `with`, draw as if `box` were the whole canvas."""
        change = _Change(self)
        self.width, self.height = box.width, box.height
        self._clip_to(box.moved(self._x, self._y).within(self._clip))
        self._x += box.x
        self._y += box.y
        return change

    def clipped(self, box: Box) -> "_Change":
        """Within a `with`, draw nothing outside `box`."""
        change = _Change(self)
        self._clip_to(box.moved(self._x, self._y).within(self._clip))
        return change

    def stretch(self, size: tuple[int, int], box: Box, paint: Callable[["Canvas"], None]) -> None:
        """Have `paint` draw a picture of `size`, and enlarge or shrink it to fill `box`."""
        with self.window(box):
            if size == box[2:]:
                paint(self)
                return
            (width, height), seen, left, top = size, self._clip, self._x, self._y
            self.width, self.height, self._x, self._y = width, height, 0, 0
            self._clip = seen_part = Box(
                (seen.x - left) * width // box.width,
                (seen.y - top) * height // box.height,
                seen.width * width // box.width + 2,
                seen.height * height // box.height + 2,
            )
            self._edges = (*seen_part[:2], seen_part.right, seen_part.bottom)
            commands, start = self.commands, len(self.commands)
            paint(self)
            for at in range(start, len(commands), COMMAND_LENGTH):
                op, x, y, across, down = commands[at : at + 5]
                right, bottom = (x + across) * box.width // width, (y + down) * box.height // height
                x, y = x * box.width // width, y * box.height // height
                part = Box(left + x, top + y, right - x, bottom - y)
                if op != SPRITE:
                    part = part.within(seen)
                commands[at : at + 5] = (STRETCH if op == SPRITE else op, *part)

    def shifted(self, dx: int, dy: int) -> "_Change":
        change = _Change(self)
        self._x += dx
        self._y += dy
        return change

    def faded(self, strength: float) -> "_Change":
        """Within a `with`, draw see-through: 0 is unseen and 1 is solid."""
        change = _Change(self)
        self._opacity = round(self._opacity * strength)
        return change

    def _clip_to(self, box: Box) -> None:
        self._clip = x, y, width, height = box
        self._edges = (x, y, x + width, y + height)
        self.commands += (CLIP, x, y, width, height, 0, 0)

    def _load(self, sprite: Sprite) -> int:
        key, slots, leaving = id(sprite), self._slots, self._leaving
        # No slot is 0, so that one test tells a sprite that has a slot.
        slot = slots[key] = self._vacant.pop() if self._vacant else len(self._tenants) + 1
        self._tenants[slot] = ref(sprite, lambda _: leaving.append(slots.pop(key)))
        self._host.load_image(slot, sprite.width, sprite.height, sprite.rgba())
        return slot


class _Change:
    """Puts a canvas back as it was. A generator would cost several times as much."""

    __slots__ = ("_before", "_canvas")

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._before = (
            canvas._x,
            canvas._y,
            canvas._opacity,
            canvas.width,
            canvas.height,
            canvas._clip,
        )

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        canvas = self._canvas
        canvas._x, canvas._y, canvas._opacity, canvas.width, canvas.height, clip = self._before
        if clip is not canvas._clip:
            canvas._clip_to(clip)
