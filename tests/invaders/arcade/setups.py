"""Small scenes of Arcade to test with."""

from games.core.controls import IDLE, Controls
from games.core.workshop.text import draft_from
from games.invaders.arcade.blueprint import BLUEPRINT, wave_of
from games.invaders.arcade.formation import Formation
from games.invaders.arcade.rules import new_game
from games.invaders.arcade.weapons import Shot, Weapon
from games.invaders.pieces import CENTER_START

FIRE = Controls(act=True)


def drafted(*lines):
    return draft_from(BLUEPRINT, "\n".join(("format: invaders 1", "name: Test", *lines)))


def scene(*rows):
    """A formation that is seated, stands still and holds its fire."""
    world = new_game(1)
    wave = wave_of(drafted("pace: 0", "descent: 1", *rows))
    formation = world.formation = Formation.of(wave)
    formation.seated, formation.waiting = {a.seat: a for a in formation.waiting}, []
    world.raid.bomb_wait_ticks = 10**6
    return world


def kinds_during(world, ticks, controls=IDLE):
    return [event.kind for _ in range(ticks) for event in world.step(controls)]


def shoot(world, column, weapon=Weapon.BOLT):
    """Fire up a column, and tell the kinds of event while the shot crosses the field."""
    x = world.formation.seat_place((0, column))[0]
    world.shots.append(Shot(weapon, x, CENTER_START.y))
    return kinds_during(world, 50)


def letters(world):
    return "".join(world.formation.seated[seat].kind for seat in sorted(world.formation.seated))
