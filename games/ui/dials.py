"""Sliders for settings that have long names or named steps."""

from games.core.box import Box
from games.engine.gfx.font import text_width
from games.engine.gfx.palette import Ramp
from games.engine.gfx.surface import Surface
from games.ui import widget_art as art
from games.ui.widgets import Slider


class WideSlider(Slider):
    """It has no icon, which leaves its label more room."""

    @property
    def is_clipped(self) -> bool:
        return text_width(self.label) > self.track.x - self.box.x - art.PADDING


class Picker(WideSlider):
    """Its steps go round, by an arrow on each side of the one that is chosen."""

    follows_drag = False

    @property
    def track(self) -> Box:
        return art.picker_track(*self.box[2:]).moved(*self.box[:2])

    def move_to(self, step: int) -> bool:
        return super().move_to(step % len(self.steps))

    def step_at(self, x: int) -> int:
        return self.step() + (-1 if x < self.track.x + self.track.width // 3 else 1)

    def draw(self, surface: Surface, accent: Ramp, has_focus: bool, is_down: bool) -> None:
        look, chosen = art.Look(accent, True, has_focus, False), self.steps[self.step()]
        surface.draw(art.picker(*self.box[2:], self.label, chosen, look), *self.box[:2])
