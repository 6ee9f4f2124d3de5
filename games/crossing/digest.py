"""The values of each piece that a digest covers. Released links depend on them and their order."""

from games.crossing.pieces import Car, Joe, Kid


def joe_values(joe: Joe) -> tuple[object, ...]:
    throw = joe.throw and (joe.throw.from_x, joe.throw.to_x, joe.throw.began_at)
    return joe.x, joe.dx, joe.facing, joe.held, joe.is_sign_up, joe.order, joe.ordered_at, throw


def kid_values(kid: Kid) -> tuple[object, ...]:
    return kid.x, kid.speed, kid.look, kid.state, kid.changed_at, kid.y, kid.dy


def car_values(car: Car) -> tuple[object, ...]:
    return car.x, car.nose_y, car.speed, car.look, car.width, car.length
