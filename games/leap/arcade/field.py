"""Draws an Arcade level as it is at any age, by day or by night."""

from functools import cached_property
from typing import NamedTuple, Self

from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.leap.arcade.art import draw_crocodile, draw_jaws, draw_snake
from games.leap.arcade.levels import GROUND_ROWS, LevelPlan
from games.leap.arcade.night import Night
from games.leap.arcade.pieces import Crocodile, DivingTurtles, Snake, SteadyTurtles
from games.leap.art import draw_bubbles, draw_turtles
from games.leap.field import Field
from games.leap.ground import Scenery
from games.leap.pieces import TILE, Bus, Mover, Ride
from games.leap.rows import Rows

BUS_BODIES = ("bus", "lorry", "ice-cream-van", "camper", "tanker")
"""The rules' buses take these shapes in turn. All are of one length."""


TURTLES = (DivingTurtles, SteadyTurtles)


def river(rows: Rows) -> Box:
    water = GROUND_ROWS["water"]
    return rows.band(water[0] * TILE, len(water))


class Season(NamedTuple):
    """A season has a tune, and turns each colour in `old` to the one in its place in `new`."""

    old: str
    new: str
    tune: str


SUMMER = Season("", "", "leap_arcade")
SPRING_DAWN = Season("nvbBVmPG", "vVVmmP6L", "leap_spring")
AUTUMN = Season("fgGVmv", "wWorRe", "leap_autumn")
WINTER = Season("fgGVmw", "456ki5", "leap_winter")
SEASONS = (SUMMER, AUTUMN, WINTER, SPRING_DAWN)


def season_of(level: int) -> Season:
    return SEASONS[(level - 1) % len(SEASONS)]


class ArcadeField(Field):
    """A field with Arcade's creatures on it. It has a season by day, and a `Night` after dark."""

    def __init__(self, plan: LevelPlan, season: Season, rows: Rows) -> None:
        super().__init__(plan.course, rows)
        self._plan, self._season = plan, season
        self._snakes = [mover for mover in plan.course.movers if isinstance(mover, Snake)]
        self._risky_rides = [
            ride for ride in self.rides if isinstance(ride, Crocodile | DivingTurtles)
        ]

    def body_of(self, mover: Mover, turn: int) -> str:
        return BUS_BODIES[turn % len(BUS_BODIES)] if isinstance(mover, Bus) else mover.name

    def fitted(self, rows: Rows) -> Self:
        return type(self)(self._plan, self._season, rows)

    def lay_ground(self) -> Scenery:
        picture, ripples = super().lay_ground()
        if self._plan.is_night:
            return Scenery(picture, ripples[::4])
        return Scenery(picture.recoloured(self._season.old, self._season.new), ripples)

    @cached_property
    def night(self) -> Night | None:
        if not self._plan.is_night:
            return None
        lamps = (self.rows.place(x, y) for x, y in self._plan.lamps)
        return Night(self.scenery.picture, lamps, river(self.rows), self.rows.depth)

    def draw(self, canvas: Canvas, age: int) -> None:
        super().draw(canvas, age)
        for snake in self._snakes:
            x, y = self.rows.place(snake.x_at(age), snake.y)
            draw_snake(canvas, x, y, snake.heading_at(age), age, self.rows.depth)

    def draw_creature(self, canvas: Canvas, ride: Ride, age: int) -> None:
        if isinstance(ride, TURTLES):
            x, y = self.rows.place(ride.x_at(age), ride.y)
            breed = "diver" if isinstance(ride, DivingTurtles) else "steady-turtle"
            draw_turtles(
                canvas, x, y, ride.heading, age, ride.ticks_to_dive(age), breed, self.rows.depth
            )
        elif isinstance(ride, Crocodile):
            x, y = self.rows.place(ride.x_at(age), ride.y)
            draw_crocodile(canvas, x, y, ride.heading, age, self.rows.depth)

    def draw_traffic(self, canvas: Canvas, age: int) -> None:
        """The dark never hides a warning: jaws, bubbles, snakes and arrows are drawn over it."""
        if not self.night:
            super().draw_traffic(canvas, age)
            return
        self.night.darken(canvas, age)
        for ride in self._risky_rides:
            x, y = self.rows.place(ride.x_at(age), ride.y)
            if isinstance(ride, DivingTurtles):
                draw_bubbles(
                    canvas, x, y, ride.heading, age, ride.ticks_to_dive(age), self.rows.depth
                )
            else:
                draw_jaws(canvas, x, y, ride.heading, age, self.rows.depth)
        self.night.draw_traffic(canvas, self.cars(age), age)
