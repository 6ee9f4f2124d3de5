"""Shows a game of Classic Shadow Leap."""

from games.core.box import Box
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import PINK, SHADOW, YELLOW
from games.leap import art
from games.leap.field import SIZE
from games.leap.journey_view import JourneyView, blinking, stroll
from games.leap.rules import EXTRA_LIFE_TICKS, Leap

BANNER_TICKS = 80
FADING_TICKS = 180


class LeapView(JourneyView[Leap]):
    def enact(self, event: Event, x: int, y: int) -> str | None:
        match event.kind:
            case "extra_life" | "life_gone":
                self.effects.burst(x, y, PINK[1:], count=8)
            case "won":
                self._cheer()
                if event.value:
                    self._cry(f"Spare lives +{event.value}", 0, SIZE[1], YELLOW.base)
        return super().enact(event, x, y)

    def draw_visitors(self, canvas: Canvas) -> None:
        if life := self.world.extra_life:
            age = self.world.age
            with blinking(canvas, life.appeared_at + EXTRA_LIFE_TICKS - age, FADING_TICKS):
                canvas.centre(art.sprite("extra-life", age // 12), *stroll(life, age))

    def draw_banner(self, canvas: Canvas) -> None:
        left = BANNER_TICKS - self.world.age
        if left > 0 and not self._has_set_off:
            with canvas.faded(min(left / 15, 1)):
                canvas.fill(SHADOW, Box(0, 48, canvas.width, 32))
                canvas.centre(self.level_title(), canvas.width // 2, 64)

    def tune(self) -> str | None:
        if self._cheer_ticks:
            return None
        return "leap" if self.world.lives else "leap-hurry"
