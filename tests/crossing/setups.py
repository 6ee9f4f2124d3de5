"""Ways to set up and play a Classic world. Places are given in the field's cm."""

from games.core.controls import Controls, Way
from games.crossing.events import EventKind
from games.crossing.pieces import Car, Kid
from games.crossing.rules import CAR_SPEED, KID_SPEED, new_game
from games.crossing.units import UNITS_PER_CM
from tests.playing import play

LEFT, RIGHT = Controls(held=Way.LEFT), Controls(held=Way.RIGHT)
UP, DOWN = Controls(tapped=Way.UP), Controls(tapped=Way.DOWN)
CLASSIC_EVENTS = {
    EventKind.GO,
    EventKind.STOP,
    EventKind.SENT,
    EventKind.HALT,
    EventKind.BUMP,
    EventKind.CROSSED,
    EventKind.CARRIED,
    EventKind.THROWN,
    EventKind.LAND,
    EventKind.HORN,
    EventKind.CLEAR,
    EventKind.LEVEL,
}


def quiet(joe_x=None):
    """A game without traffic."""
    world = new_game(1)
    world.car_due_at = 10**9
    if joe_x is not None:
        world.joe.x = joe_x * UNITS_PER_CM
    return world


def put_kid(world, x, state="walking"):
    kid = Kid(x * UNITS_PER_CM, KID_SPEED, look=0, state=state)
    world.kids = sorted([*world.kids, kid], key=lambda kid: kid.x)
    return kid


def put_car(world, x, nose_y=400):
    world.cars.append(Car(x * UNITS_PER_CM, nose_y * UNITS_PER_CM, CAR_SPEED, look=0))
    return world.cars[-1]


def see_last_kid_over(world):
    world.kids.clear()
    put_kid(world, 152)
    return play(world, 1)


def places(pieces):
    return [piece.x / UNITS_PER_CM for piece in pieces]
