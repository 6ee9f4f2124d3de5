"""Draws an Arcade level as it is at any age, by day or by night."""

from typing import NamedTuple

from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.leap.arcade.art import draw_crocodile, draw_jaws, draw_snake
from games.leap.arcade.levels import GROUND_ROWS, LevelPlan
from games.leap.arcade.night import Night
from games.leap.arcade.pieces import Crocodile, DivingTurtles, Snake, SteadyTurtles
from games.leap.art import TILE_PIXELS, draw_bubbles, draw_turtles
from games.leap.field import SIZE, Field, PlacedMover
from games.leap.ground import Scenery
from games.leap.pieces import Ride
from games.leap.units import to_pixels

_WATER_ROWS = GROUND_ROWS["water"]
RIVER = Box(
    0, _WATER_ROWS[0] * TILE_PIXELS - TILE_PIXELS // 2, SIZE[0], len(_WATER_ROWS) * TILE_PIXELS
)


class Season(NamedTuple):
    """A recolouring of the ground: each colour in `old` turns to the one in its place in `new`."""

    old: str
    new: str


SUMMER = Season("", "")
SPRING_DAWN = Season("nvbBVmPG", "vVVmmP6L")
AUTUMN = Season("fgGVmv", "wWorRe")
WINTER = Season("fgGVmw", "456ki5")
SEASONS = (SUMMER, AUTUMN, WINTER, SPRING_DAWN)


def season_of(level: int) -> Season:
    return SEASONS[(level - 1) % len(SEASONS)]


class ArcadeField(Field):
    """A field with Arcade's creatures on it. It has a season by day, and a `Night` after dark."""

    def __init__(self, plan: LevelPlan, season: Season) -> None:
        super().__init__(plan.course)
        self._snakes = [mover for mover in plan.course.movers if isinstance(mover, Snake)]
        self._risky_rides = [
            ride for ride in self.rides if isinstance(ride, Crocodile | DivingTurtles)
        ]
        self.night: Night | None = None
        picture, ripples = self.scenery
        if plan.is_night:
            lamps = ((to_pixels(x), to_pixels(y)) for x, y in plan.lamps)
            self.night = Night(picture, lamps, RIVER)
            self.scenery = Scenery(picture, ripples[::4])
        else:
            self.scenery = Scenery(picture.recoloured(*season), ripples)

    def draw(self, canvas: Canvas, age: int) -> None:
        super().draw(canvas, age)
        for snake in self._snakes:
            x, y = to_pixels(snake.x_at(age)), to_pixels(snake.y)
            draw_snake(canvas, x, y, snake.heading_at(age), age)

    def draw_ride(self, canvas: Canvas, ride: Ride, age: int) -> None:
        if isinstance(ride, DivingTurtles | SteadyTurtles):
            x, y = to_pixels(ride.x_at(age)), to_pixels(ride.y)
            breed = "diver" if isinstance(ride, DivingTurtles) else "steady-turtle"
            draw_turtles(canvas, x, y, ride.heading, age, ride.ticks_to_dive(age), breed)
        elif isinstance(ride, Crocodile):
            draw_crocodile(canvas, to_pixels(ride.x_at(age)), to_pixels(ride.y), ride.heading, age)
        else:
            super().draw_ride(canvas, ride, age)

    def draw_traffic(self, canvas: Canvas, traffic: list[PlacedMover], age: int) -> None:
        """The dark never hides a warning: jaws, bubbles, snakes and arrows are drawn over it."""
        if not self.night:
            super().draw_traffic(canvas, traffic, age)
            return
        self.night.darken(canvas, age)
        for ride in self._risky_rides:
            x, y = to_pixels(ride.x_at(age)), to_pixels(ride.y)
            if isinstance(ride, DivingTurtles):
                draw_bubbles(canvas, x, y, ride.heading, age, ride.ticks_to_dive(age))
            else:
                draw_jaws(canvas, x, y, ride.heading, age)
        cars = [(mover.name, x, y, heading) for mover, x, y, heading in traffic]
        self.night.draw_traffic(canvas, cars, age)
