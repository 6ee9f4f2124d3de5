"""Ways to set up an Arcade world."""

from games.core.controls import IDLE
from games.core.units import UNITS_PER_PIXEL, to_units
from games.invaders.arcade_1.bombs import Bomb
from games.invaders.arcade_1.rules import new_game
from tests.invaders.setups import NEVER


def quiet(level=1, seed=1):
    """A game without the horde's bombs, the ship or divers."""
    world = new_game(seed, level)
    world.charge_due_at = world.ship_due_at = world.flight.wait_ticks = NEVER
    return world


def thin(world, count):
    """Leave so many aliens, from the top left."""
    for alien in world.horde.aliens[count:]:
        world.ripple.forget(alien)
        world.horde.remove(alien)


def drop(world, kind, x, y):
    world.bombardment.bombs.append(Bomb.dropped(kind, x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL))
    return world.bombardment.bombs[-1]


def shelter(world):
    """Put the command center where nothing can touch it."""
    world.center.box = world.center.box._replace(y=to_units(1000))


def ticks_of(world, kind, ticks):
    return [world.tick for _ in range(ticks) for event in world.step(IDLE) if event.kind == kind]


def begin(world, move):
    """Have the mothership, in her first place, begin a move."""
    mothership = world.mothership
    mothership.place = mothership.goal
    mothership.begin(move, world.wave, world.center.x)
    return mothership
