"""Draws a course as it is at any age: its ground, its rides and its traffic."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, partial
from typing import Self

from games.core.box import Box
from games.engine.gfx.canvas import Canvas
from games.leap import art
from games.leap.convoys import is_in_sight, worth_drawing
from games.leap.course import Course
from games.leap.ground import Ground, Place, Scenery, scenery
from games.leap.pieces import (
    HOME_Y,
    START_Y,
    TILE,
    WIDTH,
    Bike,
    Bulldozer,
    Bus,
    Log,
    Mover,
    Racecar,
    Ride,
    Turtles,
)
from games.leap.rows import SIZE, Rows
from games.leap.units import to_pixels

WARNING_TICKS = 30
RIPPLE_BEAT_TICKS = 5
"""The water is drawn anew only this often."""
BEAM_STRENGTH = 0.35
LIVERY_COUNT = max(map(len, art.LIVERIES.values()))
WHEELED = (Bike, Bulldozer, Bus, Racecar)


Car = tuple[str, int, int, int, int]
"""Anything on wheels, at one moment: its sprite's name, x and y in pixels, heading and livery."""


@lru_cache(maxsize=4)
def _scenery_of(course: Course, rows: Rows) -> Scenery:
    def places(name: str) -> tuple[Place, ...]:
        found = (
            rows.place(tile.x, tile.y)
            for tile in course.tiles
            if tile.name == name and is_in_sight(tile.y) and -TILE < tile.x < WIDTH + TILE
        )
        return tuple(dict.fromkeys(found))

    holes = tuple(
        Box.around(*rows.place(hole.x, HOME_Y), to_pixels(hole.right - hole.left), rows.depth)
        for hole in course.holes
    )
    lanes = tuple(sorted({rows.y(mover.y) for mover in _traffic_of(course.movers)}))
    tiles = places("water"), places("grass"), places("tree")
    return scenery(Ground(SIZE[0], rows.height, *tiles, holes, lanes, rows.depth, rows.top))


def _traffic_of(movers: Iterable[Mover]) -> list[Mover]:
    """The wheeled movers, with the nearer after the further."""
    wheeled = (one for one in movers if isinstance(one, WHEELED) and is_in_sight(one.y))
    return sorted(wheeled, key=lambda mover: mover.y)


class Field:
    """The picture of one course. Only the ground is kept: movers are placed by the age given."""

    def __init__(self, course: Course, rows: Rows) -> None:
        self.course = course
        self.rows = rows
        movers = worth_drawing(course.movers)
        self.rides = [one for one in movers if isinstance(one, Ride)]
        self._creatures = [ride for ride in self.rides if not isinstance(ride, Log)]
        self._logs = [
            (ride.x_at, art.log(to_pixels(ride.width), rows.depth), rows.y(ride.y))
            for ride in self.rides
            if isinstance(ride, Log)
        ]
        self._traffic = [
            (mover, self.body_of(mover, turn), rows.y(mover.y), turn % LIVERY_COUNT)
            for turn, mover in enumerate(_traffic_of(movers))
        ]
        self._racecars = [mover for mover, *_ in self._traffic if isinstance(mover, Racecar)]

    def body_of(self, mover: Mover, turn: int) -> str:
        """The name of the sprite for a vehicle, which is number `turn` of the course's traffic."""
        return mover.name

    def fitted(self, rows: Rows) -> Self:
        """The same field on other rows."""
        return type(self)(self.course, rows)

    @cached_property
    def scenery(self) -> Scenery:
        return self.lay_ground()

    def lay_ground(self) -> Scenery:
        return _scenery_of(self.course, self.rows)

    @cached_property
    def quiet_row(self) -> Box | None:
        """The nearest row ahead of the start where nothing moves for a banner to hide."""
        busy = {mover.y for mover in self.course.movers}
        for y in range(START_Y - TILE, HOME_Y, -TILE):
            if all(abs(y - other) >= TILE for other in busy):
                return self.rows.band(y)
        return None

    def draw(self, canvas: Canvas, age: int) -> None:
        beat = age // RIPPLE_BEAT_TICKS * RIPPLE_BEAT_TICKS
        canvas.layer("ground", (self, beat), partial(self.scenery.draw, tick=beat))
        canvas.centre_all([(log, to_pixels(x_at(age)), y) for x_at, log, y in self._logs])
        for ride in self._creatures:
            self.draw_creature(canvas, ride, age)
        self.draw_traffic(canvas, age)
        for racecar in self._racecars:
            self.draw_warning(canvas, racecar, age)

    def cars(self, age: int) -> list[Car]:
        return [
            (body, to_pixels(mover.x_at(age)), y, mover.heading_at(age), livery)
            for mover, body, y, livery in self._traffic
        ]

    def draw_traffic(self, canvas: Canvas, age: int) -> None:
        depth, frame, vehicle = self.rows.depth, age // art.WHEEL_TICKS % 2, art.vehicle
        beam, drop = art.sprite("beam"), 2 + art.growth(depth)
        beams = {heading: art.facing(beam, heading) for heading in (-1, 1)}
        lights, bodies = [], []
        for mover, body, y, livery in self._traffic:
            x, heading = to_pixels(mover.x_at(age)), mover.heading_at(age)
            bodies.append((vehicle(body, frame, heading, depth, livery), x, y))
            if body != Bulldozer.name:
                lights.append((beams[heading], x + 15 * heading, y + drop))
        with canvas.faded(BEAM_STRENGTH):
            canvas.centre_all(lights)
        canvas.centre_all(bodies)

    def draw_creature(self, canvas: Canvas, ride: Ride, age: int) -> None:
        """Draw a ride that is alive."""
        if isinstance(ride, Turtles):
            (x, y), depth = self.rows.place(ride.x_at(age), ride.y), self.rows.depth
            art.draw_turtles(canvas, x, y, ride.heading, age, ride.ticks_to_dive(age), depth=depth)

    def draw_warning(self, canvas: Canvas, mover: Mover, age: int) -> None:
        """Draw arrows at the side where a mover is about to come back on screen."""
        if (mover.x_at(age + WARNING_TICKS) - mover.x_at(age)) * mover.heading < 0:
            arrows = art.facing(art.sprite("warning", 0, self.rows.depth), mover.heading)
            canvas.centre(arrows, 7 if mover.heading > 0 else SIZE[0] - 7, self.rows.y(mover.y))
