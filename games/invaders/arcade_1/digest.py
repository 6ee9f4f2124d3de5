"""What the digest covers of each of Arcade's pieces. Links depend on these values and order."""

from games.invaders.arcade_1.bombs import Bomb
from games.invaders.arcade_1.divers import Diver
from games.invaders.arcade_1.mothership import Mothership
from games.invaders.arcade_1.ripple import Ripple


def ripple_values(ripple: Ripple) -> tuple[object, ...]:
    return ripple.waiting, ripple.is_dropping, ripple.beats, ripple.beat_wait_ticks


def bomb_values(bomb: Bomb) -> tuple[object, ...]:
    return bomb.kind, bomb.box, bomb.dx, bomb.dy, bomb.waited_ticks


def diver_values(diver: Diver) -> tuple[object, ...]:
    course = diver.age_ticks, diver.dive_ticks, diver.weaves, diver.start, diver.target_x
    return diver.row, diver.rank, diver.box, *course


def mothership_values(mothership: Mothership) -> tuple[object, ...]:
    health = mothership.health, mothership.full_health, mothership.guns
    move = mothership.move, mothership.age_ticks, mothership.move_ticks
    return *health, *move, mothership.place, mothership.start, mothership.goal, mothership.hurt_at
