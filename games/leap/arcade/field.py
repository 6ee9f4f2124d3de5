"""Draws a stage as it is at any age, by day or by night."""

from typing import NamedTuple

from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.leap.arcade.art import draw_crocodile, draw_jaws, draw_snake
from games.leap.arcade.night import Night
from games.leap.arcade.pieces import Crocodile, Divers, Floaters, Snake
from games.leap.arcade.stages import GROUND_ROWS, Stage
from games.leap.art import TILE, draw_bubbles, draw_turtles
from games.leap.field import SIZE, Field, Sighting, pixels
from games.leap.pieces import Ride

_WATER_ROWS = GROUND_ROWS["water"]
RIVER = Box(0, _WATER_ROWS[0] * TILE - TILE // 2, SIZE[0], len(_WATER_ROWS) * TILE)


class Season(NamedTuple):
    """Colours of the ground, and what each turns to. Whatever moves keeps its own."""

    old: str
    new: str


SUMMER = Season("", "")
SPRING_DAWN = Season("nvbBVmPG", "vVVmmP6L")
AUTUMN = Season("fgGVmv", "wWorRe")
WINTER = Season("fgGVmw", "456ki5")
SEASONS = (SUMMER, AUTUMN, WINTER, SPRING_DAWN)


def season_of(level: int) -> Season:
    return SEASONS[(level - 1) % len(SEASONS)]


class DayField(Field):
    def __init__(self, stage: Stage, season: Season = SUMMER) -> None:
        super().__init__(stage.course)
        self.scenery = self.scenery._replace(picture=self.scenery.picture.recoloured(*season))
        self._snakes = [mover for mover in stage.course.movers if isinstance(mover, Snake)]

    def draw(self, canvas: Canvas, age: int) -> None:
        super().draw(canvas, age)
        for snake in self._snakes:
            draw_snake(canvas, pixels(snake.x_at(age)), pixels(snake.y), snake.heading_at(age), age)

    def draw_ride(self, canvas: Canvas, ride: Ride, age: int) -> None:
        if isinstance(ride, (Divers, Floaters)):
            x, y = pixels(ride.x_at(age)), pixels(ride.y)
            breed = "diver" if isinstance(ride, Divers) else "steady-turtle"
            draw_turtles(canvas, x, y, ride.heading, age, ride.ticks_to_dive(age), breed)
        elif isinstance(ride, Crocodile):
            draw_crocodile(canvas, pixels(ride.x_at(age)), pixels(ride.y), ride.heading, age)
        else:
            super().draw_ride(canvas, ride, age)


class NightField(DayField):
    """The dark never hides a warning: jaws, bubbles, snakes and arrows are drawn over it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        lamps = ((pixels(x), pixels(y)) for x, y in stage.lamps)
        self.night = Night(self.scenery.picture, lamps, RIVER)
        self.scenery = self.scenery._replace(ripples=self.scenery.ripples[::4])
        self._treacherous = [ride for ride in self._rides if isinstance(ride, Crocodile | Divers)]

    def draw_traffic(self, canvas: Canvas, traffic: list[Sighting], age: int) -> None:
        self.night.fall(canvas, age)
        for ride in self._treacherous:
            x, y = pixels(ride.x_at(age)), pixels(ride.y)
            if isinstance(ride, Divers):
                draw_bubbles(canvas, x, y, ride.heading, age, ride.ticks_to_dive(age))
            else:
                draw_jaws(canvas, x, y, ride.heading, age)
        cars = [(mover.name, x, y, heading) for mover, x, y, heading in traffic]
        self.night.draw_traffic(canvas, cars, age)
