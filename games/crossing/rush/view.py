"""Shows a game of Rush Crossing Guard Joe: Arcade's street, with named days and convoys."""

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND
from games.core.world import Event
from games.crossing.arcade import hud
from games.crossing.arcade.pieces import ROWS
from games.crossing.arcade.view import ArcadeView
from games.crossing.base_view import CONFETTI, KIDS_Y
from games.crossing.cast import sprite
from games.crossing.events import EventKind
from games.crossing.rush.rules import RushCrossing
from games.crossing.trips import Trip
from games.crossing.units import to_pixels
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import GREY, INK, TEAL, YELLOW
from games.engine.view import Gauge

PLAQUES_Y = 4
"""This is clear of the fuse."""
BONUS_TAG = Box(0, PLAQUES_Y + hud.HEIGHT, hud.WIDTH + 2, 11)
CONVOY_X, CONVOY_Y = 86, KIDS_Y - 46
"""A convoy's tally stands here: beside the kids' own points, and below the day's card."""


def convoy_words(size: int, points: int) -> str:
    return f"{'Full convoy!' if size == ROWS else f'Convoy of {size}'} +{points:,}"


class RushView(ArcadeView):
    world: RushCrossing
    plaques_y = PLAQUES_Y

    def react(self, event: Event) -> None:
        if event.kind is EventKind.FULL_CONVOY:
            self.effects.burst(to_pixels(event.x), KIDS_Y - 30, CONFETTI, count=24)
            self.speaker.play("crossing/bonus")
        else:
            super().react(event)

    def draw_scene(self, canvas: Canvas, trips: list[Trip]) -> None:
        super().draw_scene(canvas, trips)
        world = self.world
        if world.convoy > 1 and world.tick <= world.convoy_ends_at and not world.outcome:
            words = convoy_words(world.convoy, world.convoy_points)
            canvas.text(words, CONVOY_X, CONVOY_Y, TEAL.light)

    def draw(self, canvas: Canvas) -> None:
        """Below the bell stands the bonus that it would pay now."""
        super().draw(canvas)
        world = self.world
        if world.kids and not world.outcome:
            bonus = world.bell_ticks // TICKS_PER_SECOND * world.second_points * world.multiplier
            canvas.fill(INK, BONUS_TAG)
            x, y = BONUS_TAG.centre[0], BONUS_TAG.y + 1
            canvas.text(f"+{bonus:,}", x, y, YELLOW.base if bonus else GREY, "centre")

    def _footnote(self) -> str | None:
        """The day's name stays below the crossing, once the banner and the news have gone."""
        return self.world.day.name if self.world.kids and not self._is_announcing else None

    def _bonus_reason(self) -> str:
        return super()._bonus_reason() if self.world.is_day_safe else "A kid was hit"

    def headline(self) -> str | None:
        world = self.world
        if world.level_due_at is not None:
            return "All safe!" if world.is_day_safe else "Day done!"
        return world.day.name if self._is_announcing else None

    def gauges(self) -> list[Gauge]:
        return [Gauge("Day", self.world.level), Gauge("HP", self.world.lives, sprite("heart"))]

    def verdict(self) -> str:
        return f"You lasted until day {self.world.level}:\n{self.world.day.name}."
