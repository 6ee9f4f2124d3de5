"""The first hint of a gesture: a line of words, and a hand that acts it out."""

from games.core.box import Box
from games.engine.control_hints import ControlHints
from games.engine.gfx.font import LINE_HEIGHT, wrap
from games.engine.gfx.palette import WHITE
from games.engine.gfx.sheet import sheet
from games.engine.gfx.surface import Surface

STROKE_TICKS = 48
REACH = 14
STROKES = ((1, 0), (-1, 0), (0, -1), (0, 1))
FINGERTIP_X = 5


def by_phrases(hint: str, width: int) -> str:
    """A hint that is too long for a line breaks at its commas, if that takes no more lines."""
    broken = hint.replace(", ", ",\n")
    return broken if len(wrap(broken, width)) <= len(wrap(hint, width)) else hint


class Lesson:
    def __init__(self, hints: ControlHints) -> None:
        is_drag = hints.gesture == "drag"
        self.words = "Drag to move" if is_drag else hints.hint.touch.capitalize()
        self.is_learnt = False
        self._ways = STROKES[:2] if is_drag else STROKES
        self._ticks = 0

    def update(self) -> None:
        self._ticks += 1

    def height(self, width: int) -> int:
        return len(wrap(by_phrases(self.words, width), width)) * LINE_HEIGHT

    def draw_words(self, surface: Surface, box: Box) -> None:
        surface.paragraph(by_phrases(self.words, box.width), box, WHITE)

    def draw_hand(self, surface: Surface, x: int, y: int, is_still: bool) -> None:
        """The hand strokes through a point, each way in turn."""
        stroke, age = divmod(self._ticks, STROKE_TICKS)
        dx, dy = self._ways[stroke % len(self._ways)]
        along = 0 if is_still else min(3 * REACH * age // STROKE_TICKS, 2 * REACH) - REACH
        surface.draw(sheet("touch")["hand"], x + dx * along - FINGERTIP_X, y + dy * along // 2)
