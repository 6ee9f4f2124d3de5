"""Draws a course as it is at any age: its ground, its rides and its traffic."""

from functools import lru_cache

from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.leap import art
from games.leap.course import Course
from games.leap.ground import Ground, Place, Scenery, scenery
from games.leap.pieces import HOME_Y, Bike, Bulldozer, Bus, Mover, Racecar, Ride, Turtles, Vehicle
from games.leap.units import to_pixels

SIZE = (342, 256)
WARNING_TICKS = 30
BEAM_STRENGTH = 0.35
WHEELED = (Bike, Bulldozer, Bus, Racecar)

PlacedMover = tuple[Mover, int, int, int]
"""A mover at one moment, with its x and y in art pixels and its heading."""


@lru_cache(maxsize=4)
def _scenery_of(course: Course) -> Scenery:
    in_sight = Box(0, 0, *SIZE).grown(art.TILE_PIXELS // 2)

    def places(name: str) -> tuple[Place, ...]:
        tiles = (tile for tile in course.tiles if tile.name == name)
        found = ((to_pixels(tile.x), to_pixels(tile.y)) for tile in tiles)
        return tuple(place for place in dict.fromkeys(found) if in_sight.contains(*place))

    y = to_pixels(HOME_Y)
    holes = tuple(
        Box.around(to_pixels(hole.x), y, to_pixels(hole.right - hole.left), art.TILE_PIXELS)
        for hole in course.holes
    )
    lanes = tuple(sorted({to_pixels(mover.y) for mover in _traffic_of(course)}))
    return scenery(Ground(*SIZE, places("water"), places("grass"), places("tree"), holes, lanes))


def _traffic_of(course: Course) -> list[Mover]:
    return [mover for mover in course.movers if isinstance(mover, WHEELED)]


class Field:
    """The picture of one course. Only the ground is kept: movers are placed by the age given."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.scenery = _scenery_of(course)
        self.rides = [mover for mover in course.movers if isinstance(mover, Ride)]
        self._traffic = _traffic_of(course)
        self._racecars = [mover for mover in self._traffic if isinstance(mover, Racecar)]

    def draw(self, canvas: Canvas, age: int) -> None:
        self.scenery.draw(canvas, age)
        for ride in self.rides:
            self.draw_ride(canvas, ride, age)
        traffic = [
            (mover, to_pixels(mover.x_at(age)), to_pixels(mover.y), mover.heading_at(age))
            for mover in self._traffic
        ]
        self.draw_traffic(canvas, traffic, age)
        for racecar in self._racecars:
            self.draw_warning(canvas, racecar, age)

    def draw_traffic(self, canvas: Canvas, traffic: list[PlacedMover], age: int) -> None:
        beam = art.sprite("beam")
        with canvas.faded(BEAM_STRENGTH):
            for mover, x, y, heading in traffic:
                if isinstance(mover, Vehicle):
                    canvas.centre(art.facing(beam, heading), x + 15 * heading, y + 2)
        for mover, x, y, heading in traffic:
            art.draw_vehicle(canvas, mover.name, x, y, heading, age)

    def draw_ride(self, canvas: Canvas, ride: Ride, age: int) -> None:
        x, y = to_pixels(ride.x_at(age)), to_pixels(ride.y)
        if isinstance(ride, Turtles):
            art.draw_turtles(canvas, x, y, ride.heading, age, ride.ticks_to_dive(age))
        else:
            canvas.centre(art.log(to_pixels(ride.width)), x, y)

    def draw_warning(self, canvas: Canvas, mover: Mover, age: int) -> None:
        """Draw arrows at the side where a mover is about to come back on screen."""
        if (mover.x_at(age + WARNING_TICKS) - mover.x_at(age)) * mover.heading < 0:
            x = 7 if mover.heading > 0 else SIZE[0] - 7
            canvas.centre(art.facing(art.sprite("warning"), mover.heading), x, to_pixels(mover.y))
