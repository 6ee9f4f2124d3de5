"""Shows a game of Classic Crossing Guard Joe."""

from games.core.world import Event
from games.crossing import art
from games.crossing.base_view import (
    BANNER_TICKS,
    CROSSING_Y,
    KIDS_Y,
    STARTLE_TICKS,
    WARNING_Y,
    BaseView,
)
from games.crossing.cast import draw_arrow, draw_highlighted, frames, sprite
from games.crossing.events import EventKind
from games.crossing.pieces import FIELD, Kid, Sky
from games.crossing.rules import LAST_LEVEL, ClassicCrossing
from games.crossing.trips import Trip
from games.crossing.units import to_pixels, to_units
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import WHITE
from games.engine.gfx.sprite import Sprite
from games.engine.view import Gauge

LOW_HP = 3
SKIES: tuple[Sky, ...] = (
    "dawn", "morning", "clear", "afternoon", "evening", "sunset", "twilight", "dusk", "night",
)  # fmt: skip
"""The levels pass through one day."""


class ClassicView(BaseView[ClassicCrossing]):
    _level_began_at = 0

    @property
    def sky(self) -> Sky:
        return SKIES[self.world.level - 1]

    def react(self, event: Event) -> None:
        super().react(event)
        if event.kind is EventKind.BUMP:
            x = to_pixels(event.x)
            self.effects.animate(frames("alarm"), x, KIDS_Y - 28, ticks=STARTLE_TICKS, rise=4)
        elif event.kind is EventKind.LEVEL:
            self._level_began_at = self.world.tick

    def figure(self, kid: Kid, pose: str) -> Sprite:
        return self.cast.kid(pose, kid.look, self.shown_ticks)

    def draw_scene(self, canvas: Canvas, trips: list[Trip]) -> None:
        self.draw_ground(canvas)
        self._draw_warnings(canvas, trips)
        self.draw_banner(canvas)
        self.draw_headlights(canvas, trips)
        self._draw_traffic(canvas, trips)
        self.draw_player(canvas)
        self._draw_kids(canvas, trips)

    def _draw_warnings(self, canvas: Canvas, trips: list[Trip]) -> None:
        for car in self.announced_cars(trips):
            art.draw_warning(canvas, to_pixels(car.x), WARNING_Y, self.world.tick)

    def _draw_traffic(self, canvas: Canvas, trips: list[Trip]) -> None:
        for trip in trips:
            x, nose_y = to_pixels(trip.car.x), self.nose_y(trip)
            with canvas.faded(self.strength(trip)):
                self.cast.draw_car(canvas, trip.car.look, x, nose_y, self.world.tick)

    def _draw_kids(self, canvas: Canvas, trips: list[Trip]) -> None:
        world, cast, tick = self.world, self.cast, self.shown_ticks
        if world.outcome == "won":
            for look in range(6):
                x, y = 8 + 14 * (look % 3) + look // 3 * 3, CROSSING_Y - 12 + look // 3 * 13
                cast.draw_kid(canvas, "cheer", look, x, y, tick)
        self.draw_leavers(canvas, trips)
        in_sight = [kid for kid in world.kids if kid.x < FIELD.right + to_units(7)]
        for kid in reversed(in_sight):
            cast.draw_kid(canvas, self._kids_pose(kid), kid.look, to_pixels(kid.x), KIDS_Y, tick)
        if unseen := sum(kid.x > FIELD.right for kid in world.kids):
            canvas.text(f"+{unseen}", canvas.width - 3, KIDS_Y + 4, WHITE, "right")
        if not world.outcome and (target := world.target):
            x = to_pixels(target.x)
            draw_highlighted(canvas, self.figure(target, self._kids_pose(target)), x, KIDS_Y)
            draw_arrow(canvas, x, KIDS_Y, tick)

    def headline(self) -> str | None:
        world = self.world
        if world.outcome:
            return "Hooray for Joe!"
        if world.level_due_at is not None:
            return "Level clear!"
        is_fresh = world.tick - self._level_began_at < BANNER_TICKS
        if is_fresh and not self.is_under_way(self._level_began_at):
            return f"Level {world.level}"
        return None

    def gauges(self) -> list[Gauge]:
        world = self.world
        level = f"{world.level}/{LAST_LEVEL}"
        return [Gauge("Level", level), Gauge("HP", world.lives, sprite("heart"))]

    def tune(self) -> str:
        return "crossing-hurry" if self.world.lives <= LOW_HP else "crossing"

    def verdict(self) -> str:
        if self.world.outcome == "won":
            return "The bell rings. Well done, Joe!"
        return "Too many kids hitched a ride."
