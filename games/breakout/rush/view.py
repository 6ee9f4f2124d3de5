"""Shows a game of Rush Breakout: Arcade's view, with tip shots and the blazing ball."""

from games.breakout.arcade import hud
from games.breakout.arcade.view import ArcadeView
from games.breakout.art import sprite
from games.breakout.events import EventKind
from games.breakout.rush.rules import TIP_POINTS, RushBreakout
from games.core.units import centre_in_pixels, to_pixels
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import ORANGE, YELLOW


class RushView(ArcadeView):
    world: RushBreakout

    def react(self, event: Event) -> None:
        if event.kind is not EventKind.TIP:
            super().react(event)
            return
        x, y = to_pixels(event.x), to_pixels(event.y)
        self.speaker.play(f"breakout/tip-{event.value // TIP_POINTS - 1}")
        self.effects.burst(x, y, YELLOW, count=12)
        self._popup(f"Tip {event.value}", x, y - 20, ORANGE.light)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        world = self.world
        if world.streak and not hud.newcomer(world) and not (world.power and world.slow_ticks):
            words = f"Next tip {world.tip_points}"
            canvas.text(words, hud.FOOTER.centre[0], hud.FOOTER.y + 3, ORANGE.base, "centre")

    def draw_player(self, canvas: Canvas) -> None:
        super().draw_player(canvas)
        if self.world.is_ablaze:
            flame = sprite("fireball", self.world.tick // 5)
            for ball in self.world.balls:
                canvas.centre(flame, *centre_in_pixels(ball.box))
