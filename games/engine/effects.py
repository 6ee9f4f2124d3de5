"""Sparks, floating scores, shakes and freezes. Nothing here touches the rules or their chance."""

from collections.abc import Sequence

from games.core.box import Box
from games.core.rng import Rng
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, WHITE, Colour
from games.engine.gfx.sprite import Sprite

MOST_SPARKS = 120
GRAVITY = 0.07
POPUP_TICKS = 40
POPUP_RISE = 14
SHAKE = ((1, 0), (-1, 1), (2, -1), (-2, 1), (3, 2), (-3, -2))
"""Offsets in art pixels, last first, of two ticks each: 200 ms in all."""


class _Spark:
    __slots__ = ("colour", "dx", "dy", "ticks_left", "x", "y")

    def __init__(self, x: float, y: float, colour: Colour, rng: Rng) -> None:
        self.x, self.y, self.colour = x, y, colour
        self.dx = rng.between(-130, 130) / 100
        self.dy = rng.between(-170, 50) / 100
        self.ticks_left = rng.between(16, 32)


class _Flipbook:
    __slots__ = ("age", "frames", "rise", "ticks", "x", "y")

    def __init__(self, frames: Sequence[Sprite], x: int, y: int, ticks: int, rise: int) -> None:
        self.frames, self.x, self.y, self.ticks, self.rise = frames, x, y, ticks, rise
        self.age = 0

    @property
    def risen(self) -> int:
        left = 1 - self.age / self.ticks
        return round(self.rise * (1 - left * left))


class Effects:
    """Positions are art pixels in the field."""

    def __init__(self) -> None:
        self.is_calm = False
        """The player wants less motion: no sparks, and no shaking."""
        self.frozen_ticks = 0
        self.scroll = (0, 0)
        """A view whose field scrolls sets this, and every effect is drawn that far away."""
        self.shakes = 0
        """How many shakes there have been, counting those that a calm player was spared."""
        self._shake_ticks = 0
        self._rng = Rng(0)
        self._sparks: list[_Spark] = []
        self._flipbooks: list[_Flipbook] = []
        self._popups: list[_Flipbook] = []

    def set_calm(self, is_calm: bool) -> None:
        self.is_calm = is_calm
        if is_calm:
            self._shake_ticks, self._sparks = 0, []

    def burst(self, x: int, y: int, colours: Sequence[Colour], count: int = 10) -> None:
        if self.is_calm:
            return
        self._sparks += (_Spark(x, y, self._rng.choice(colours), self._rng) for _ in range(count))
        del self._sparks[:-MOST_SPARKS]

    def animate(self, frames: Sequence[Sprite], x: int, y: int, ticks: int, rise: int = 0) -> None:
        """Show `frames` once over `ticks`, centred on a point that floats up by `rise`."""
        self._flipbooks.append(_Flipbook(frames, x, y, ticks, rise))

    def popup(self, text: str, x: int, y: int, colour: Colour = WHITE) -> None:
        """Float words from a point, or from the nearest height where they will meet no others."""
        words = lettering(text, colour).outlined(INK)
        taken = [
            range(other.y - other.risen - words.height, other.y + words.height)
            for other in self._popups
            if 2 * abs(other.x - x) < other.frames[0].width + words.width
        ]
        above = (span.start - 1 for span in taken if span.start > POPUP_RISE + words.height // 2)
        heights = (y, *above, *(span.stop for span in taken))
        free = (height for height in heights if not any(height in span for span in taken))
        nearest = min(free, key=lambda height: abs(height - y))
        self._popups.append(_Flipbook([words], x, nearest, POPUP_TICKS, POPUP_RISE))

    def shake(self) -> None:
        self.shakes += 1
        self._shake_ticks = 0 if self.is_calm else 2 * len(SHAKE)

    def freeze(self, ticks: int) -> None:
        """Hold the rules still, so that the player sees what went wrong. The run's ticks wait."""
        self.frozen_ticks = ticks

    @property
    def offset(self) -> tuple[int, int]:
        """How far the field is shaken."""
        return SHAKE[(self._shake_ticks - 1) // 2] if self._shake_ticks else (0, 0)

    def update(self) -> None:
        self.frozen_ticks = max(self.frozen_ticks - 1, 0)
        self._shake_ticks = max(self._shake_ticks - 1, 0)
        if not (self._sparks or self._flipbooks or self._popups):
            return
        for spark in self._sparks:
            spark.x += spark.dx
            spark.y += spark.dy
            spark.dy += GRAVITY
            spark.ticks_left -= 1
        for book in self._flipbooks + self._popups:
            book.age += 1
        self._sparks = [spark for spark in self._sparks if spark.ticks_left]
        self._flipbooks = [book for book in self._flipbooks if book.age < book.ticks]
        self._popups = [book for book in self._popups if book.age < book.ticks]

    def draw(self, canvas: Canvas) -> None:
        if not (self._sparks or self._flipbooks or self._popups):
            return
        with canvas.shifted(*self.scroll):
            for spark in self._sparks:
                side = 2 if spark.ticks_left > 8 else 1
                canvas.fill(spark.colour, Box(int(spark.x), int(spark.y), side, side))
            for book in self._flipbooks + self._popups:
                frame = book.frames[book.age * len(book.frames) // book.ticks]
                canvas.centre(frame, book.x, book.y - book.risen)
