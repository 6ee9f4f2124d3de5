"""What a bot sees of Crossing Guard Joe, in every mode.

Places are those of the shortest picture. Joe and the kids are where their feet are, on the line
along which a vehicle can hit them.
"""

from copy import copy

from games.core.sight import words
from games.core.things import Thing
from games.crossing.arcade.pieces import Pupil, Vehicle
from games.crossing.arcade.rules import HURRY_TICKS, ArcadeCrossing
from games.crossing.pieces import (
    FIELD,
    JOE_WIDTH,
    KID_WIDTH,
    LANE_WIDTH,
    LANE_XS,
    STEP_DEPTH,
    THROW_TICKS,
    WALK_Y,
    Car,
    Kid,
)
from games.crossing.rules import ClassicCrossing
from games.crossing.units import FIELD_TOP_Y, LEAST_HEIGHT
from games.crossing.units import UNITS_PER_PIXEL as UNIT

FEET_DEPTH = 2 * STEP_DEPTH / UNIT
LANES = [
    Thing("lane", x / UNIT, LEAST_HEIGHT / 2, LANE_WIDTH / UNIT, float(LEAST_HEIGHT), 0.0, 0.0)
    for x in LANE_XS
]


def things(world: ClassicCrossing | ArcadeCrossing) -> list[Thing]:
    """Every vehicle is there, since a horn and a sign announce one that is still out of sight."""
    chosen = world.targets if isinstance(world, ArcadeCrossing) else [world.target]
    chosen_ids = list(map(id, chosen))
    kids: list[Kid] = [*world.kids, *world.leavers]
    return [
        _joe(world),
        *[_kid(kid, id(kid) in chosen_ids) for kid in kids if _is_in_picture(kid)],
        *map(_car, world.cars),
        *LANES,
    ]


def _y(units: float) -> float:
    return FIELD_TOP_Y + units / UNIT


def _joe(world: ClassicCrossing | ArcadeCrossing) -> Thing:
    joe, throw = world.joe, world.joe.throw
    state = words(stop=joe.is_sign_up, thrown=throw)
    if isinstance(world, ArcadeCrossing):
        bell, is_charged = world.bell_ticks, not world.recharge_ticks
        state = words(state, whistle=is_charged, hurry=0 < bell <= HURRY_TICKS, late=not bell)
    dx = (throw.to_x - throw.from_x) / THROW_TICKS if throw else joe.dx
    x, width = joe.x / UNIT, JOE_WIDTH / UNIT
    return Thing("joe", x, _y(WALK_Y), width, FEET_DEPTH, dx / UNIT, 0.0, state)


def _is_in_picture(kid: Kid) -> bool:
    return -KID_WIDTH // 2 < kid.x < FIELD.right + KID_WIDTH // 2 and kid.y < FIELD.bottom


def _kid(kid: Kid, is_chosen: bool) -> Thing:
    width, kind, is_fretting = KID_WIDTH, "", False
    if isinstance(kid, Pupil):
        width, is_fretting = kid.width, kid.bolts_at is not None
        kind = "" if kid.kind == "plain" else kid.kind
    state = words(kid.state, kind, fretting=is_fretting, chosen=is_chosen)
    dx = -kid.speed if kid.state in ("walking", "shuffling", "crossed") else 0
    x, y = kid.x / UNIT, _y(kid.y)
    return Thing("kid", x, y, width / UNIT, FEET_DEPTH, dx / UNIT, kid.dy / UNIT, state)


def _car(car: Car) -> Thing:
    dx, state = 0, "coming" if _y(car.nose_y) <= 0 else ""
    if isinstance(car, Vehicle) and car.kind != "car":
        state = words(car.kind, state, left=car.signal < 0, right=car.signal > 0)
        if car.signal:
            ahead = copy(car)
            ahead.drive()
            dx = ahead.x - car.x
    x, y, width, length = car.x / UNIT, _y(car.nose_y - car.length / 2), car.width, car.length
    return Thing("car", x, y, width / UNIT, length / UNIT, dx / UNIT, car.speed / UNIT, state)
