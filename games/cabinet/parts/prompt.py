"""The words over a field that say what the game is waiting for."""

from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import CAP_HEIGHT, LINE_HEIGHT, text_width
from games.engine.gfx.palette import INK, WHITE


def draw_prompt(canvas: Canvas, words: str, field: Box) -> None:
    """They stand on a plate, so that they can be read over any scenery."""
    x, y = field.centre[0], field.y + field.height * 2 // 3
    canvas.rounded(
        INK, Box.around(x, y + CAP_HEIGHT // 2 + 1, text_width(words) + 10, LINE_HEIGHT + 2)
    )
    canvas.text(words, x, y, WHITE, "centre", None)
