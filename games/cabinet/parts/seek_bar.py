"""The slider that moves through a replay."""

from collections.abc import Callable

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND, as_time
from games.engine.gfx.palette import DUSK, INK, WHITE, Ramp
from games.engine.gfx.surface import Surface
from games.engine.host import Control, Role
from games.engine.widget import Widget
from games.ui.widget_art import KNOB, knob

MARGIN = KNOB // 2 + 4


class SeekBar(Widget):
    """Its steps are seconds. A pointer may go to any tick."""

    role: Role = "slider"

    def __init__(
        self, length: int, position: Callable[[], int], seek: Callable[[int], None]
    ) -> None:
        super().__init__("Seek")
        self._length = length
        self._position = position
        self._seek = seek

    @property
    def track(self) -> Box:
        return Box.around(*self.box.centre, self.box.width - 2 * MARGIN, 5)

    def tick_at(self, x: int) -> int:
        return self._length * (x - self.track.x) // (self.track.width - 1)

    def change(self, value: str) -> None:
        if value.isdecimal():
            self._seek(int(value[:9]) * TICKS_PER_SECOND)

    def control(self, has_focus: bool) -> Control:
        tick, most = self._position(), -(-self._length // TICKS_PER_SECOND)
        step = most if tick >= self._length else tick // TICKS_PER_SECOND
        words = f"{as_time(tick)} of {as_time(self._length)}"
        return super().control(has_focus)._replace(value=words, step=step, most=most)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool) -> None:
        track = self.track
        played = track.width * self._position() // max(self._length, 1)
        surface.fill(WHITE if has_focus else INK, track.grown(1))
        surface.fill(DUSK, track)
        surface.fill(accent.base, track._replace(width=played))
        surface.centre(knob(), track.x + played, track.centre[1])
