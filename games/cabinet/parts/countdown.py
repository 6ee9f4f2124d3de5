"""The count of three before play goes on."""

from functools import cache

from games.core.box import Box
from games.core.clock import seconds
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.logo import logo
from games.engine.gfx.palette import INK, YELLOW
from games.engine.gfx.sprite import Sprite
from games.engine.speaker import Speaker

BEAT_TICKS = seconds(0.35)


@cache
def _disc() -> Sprite:
    """It keeps the number clear of whatever is written or drawn on the field."""
    disc = Bitmap(64, 64)
    disc.ellipse(YELLOW.dark, disc.box)
    disc.ellipse(INK, disc.box.grown(-2))
    return disc.sprite()


class Countdown:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self.ticks_left = 0

    def start(self) -> None:
        self.ticks_left = 3 * BEAT_TICKS

    def stop(self) -> None:
        self.ticks_left = 0

    def update(self) -> None:
        if self.ticks_left % BEAT_TICKS == 0:
            self._speaker.play("cabinet/count")
        self.ticks_left -= 1
        if not self.ticks_left:
            self._speaker.play("cabinet/go")

    def draw(self, canvas: Canvas, field: Box) -> None:
        canvas.centre(_disc(), *field.centre)
        canvas.centre(logo(str(-(-self.ticks_left // BEAT_TICKS)), 4, "6YYyO", "r"), *field.centre)
