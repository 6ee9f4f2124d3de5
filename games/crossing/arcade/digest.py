"""The values of Arcade's pieces that a digest covers. Released links depend on their order too."""

from games.crossing.arcade.pieces import Pupil, Vehicle
from games.crossing.digest import car_values, kid_values


def pupil_values(kid: Pupil) -> tuple[object, ...]:
    patience = kid.waited_ticks, kid.bolts_at, kid.defies_x
    return *kid_values(kid), kid.kind, kid.row, kid.company, kid.is_whistled, *patience


def vehicle_values(car: Vehicle) -> tuple[object, ...]:
    return *car_values(car), car.kind, car.from_x, car.to_x
