"""Ways to set up and play a Classic world."""

from games.core.controls import Controls
from games.core.units import UNITS_PER_PIXEL, box_in_units, to_units
from games.invaders.pieces import Projectile
from games.invaders.rules import new_game
from tests.playing import play

NEVER = 10**9
FIRE = Controls(act=True)


def quiet(seed=1):
    """A game without bombs or spaceship."""
    world = new_game(seed)
    world.charge_due_at = world.ship_due_at = NEVER
    return world


def keep(world, *columns):
    for alien in world.horde.aliens:
        if alien.column not in columns:
            world.horde.remove(alien)


def shoot_at(world, box):
    """Put a shot where the next tick takes it into the middle of `box`."""
    x, y = box.centre
    world.shot = Projectile(box_in_units(-1, 1, 2, 8).moved(x, y), to_units(-5))
    return play(world, 1)


def clear_wave(world):
    while world.horde.is_alive:
        shoot_at(world, world.horde.front[0].box)


def bomb_the_center(world):
    world.bombs.append(
        Projectile(box_in_units(0, -8, 3, 8).moved(*world.center.box.centre), UNITS_PER_PIXEL)
    )
    return play(world, 1)


def hold_still(world):
    world.march.waited_ticks = -NEVER


def foot(world):
    return max(alien.box.bottom for alien in world.horde.aliens) / UNITS_PER_PIXEL
