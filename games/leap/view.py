"""Shows a game of Classic Shadow Leap."""

from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import PINK, YELLOW
from games.leap import art
from games.leap.base_view import BaseView, blinking, walker_place
from games.leap.events import EventKind
from games.leap.rules import EXTRA_LIFE_TICKS, FADING_TICKS, ClassicLeap

BANNER_TICKS = 80


class ClassicView(BaseView[ClassicLeap]):
    def start_effects(self, event: Event, x: int, y: int) -> None:
        match event.kind:
            case EventKind.EXTRA_LIFE_CAME | EventKind.EXTRA_LIFE_GONE:
                self.effects.burst(x, y, PINK[1:], count=8)
            case EventKind.WON:
                self.celebrate()
                if event.value:
                    self.float_words(f"Spare lives +{event.value}", 0, self.size[1], YELLOW.base)
        super().start_effects(event, x, y)

    def draw_visitors(self, canvas: Canvas) -> None:
        if life := self.world.extra_life:
            age = self.world.age
            with blinking(canvas, life.appeared_at + EXTRA_LIFE_TICKS - age, FADING_TICKS):
                canvas.centre(
                    art.sprite("extra-life", age // 12), *walker_place(life, age, self.rows)
                )

    def draw_banner(self, canvas: Canvas) -> None:
        left = BANNER_TICKS - self.world.age
        if left > 0 and not self.has_set_off:
            with canvas.faded(min(left / 15, 1)):
                self.draw_title(canvas)

    def tune(self) -> str | None:
        if self.cheer_ticks:
            return None
        return "leap" if self.world.lives else "leap-hurry"
