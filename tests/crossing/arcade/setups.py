"""Ways to set up an Arcade world. Places are given in the field's cm."""

from games.core.controls import Controls
from games.crossing.arcade.blueprint import DESIGNED_LEVELS
from games.crossing.arcade.pieces import PUPIL_SPEEDS, Pupil
from games.crossing.arcade.rules import new_game
from games.crossing.arcade.traffic import new_vehicle
from games.crossing.arcade.week import day_of
from games.crossing.units import UNITS_PER_CM

DAYS = [day_of(level) for level in range(1, DESIGNED_LEVELS + 1)]
WHISTLE = Controls(act=True)


def quiet(*queue, joe_x=865):
    """A first day without traffic, with these kinds of kid first in its queue."""
    world = new_game(1)
    world.car_due_at, world.joe.x = 10**9, joe_x * UNITS_PER_CM
    for kid, kind in zip(world.kids, [*queue, "plain", "plain", "plain", "plain"], strict=False):
        kid.kind, kid.speed = kind, PUPIL_SPEEDS[kind]
    return world


def put_kid(world, x, kind="plain", state="walking"):
    row = len(world.on_road)
    kid = Pupil(x * UNITS_PER_CM, PUPIL_SPEEDS[kind], len(world.kids), state, kind=kind, row=row)
    world.kids.insert(row, kid)
    return kid


def put_vehicle(world, kind, lane, nose_y=None):
    car = new_vehicle(kind, lane, world.day.warning_ticks, world.rng)
    if nose_y is not None:
        car.nose_y = nose_y * UNITS_PER_CM
    world.cars.append(car)
    return car
