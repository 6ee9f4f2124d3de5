"""What a bot sees of Arcade Invaders and Rush, besides the ship and the saucer."""

from collections.abc import Iterator
from copy import copy

from games.core.box import Box
from games.core.sight import thing_in, words
from games.core.things import Thing
from games.core.units import UNITS_PER_PIXEL, to_units
from games.invaders.arcade.aliens import Alien, Kind
from games.invaders.arcade.bosses import ARMOUR, PART_HALF_HEIGHT, Boss
from games.invaders.arcade.formation import COLUMN_PITCH, Formation
from games.invaders.arcade.hazards import Strike
from games.invaders.arcade.raids import Raid
from games.invaders.arcade.rules import ArcadeInvaders
from games.invaders.arcade.weapons import SHOT_SPEED
from games.invaders.pieces import (
    ALIEN_HEIGHT,
    ALIEN_WIDTH,
    BOMB_HEIGHT,
    BOMB_WIDTH,
    FIELD,
    GROUND_Y,
    SHOT_HEIGHT,
    SHOT_WIDTH,
)

BREEDS = {kind: kind.name.lower() for kind in Kind}
STRIKE_DROP = to_units(16)
"""How far below a boss's middle its strikes begin."""


def arcade_things(world: ArcadeInvaders) -> list[Thing]:
    seen = _seated(world.formation, world.raid)
    seen += _flying(world.formation)
    if world.boss:
        seen += _boss(world.boss, world.center.x)
    for bomb in world.bombs:
        box = Box.around(bomb.x, bomb.y, BOMB_WIDTH, BOMB_HEIGHT)
        if box.overlaps(FIELD):
            seen.append(thing_in(box, "bomb", bomb.dx, bomb.dy))
    for shot in world.shots:
        box = Box.around(shot.x, shot.y, SHOT_WIDTH, SHOT_HEIGHT)
        if box.overlaps(FIELD):
            seen.append(thing_in(box, "shot", shot.dx, -SHOT_SPEED))
    return seen


def _breed(alien: Alien) -> str:
    return BREEDS[alien.kind] + " cracked" * alien.is_cracked


def _seated(formation: Formation, raid: Raid) -> list[Thing]:
    gunner = raid.trembling_gunner
    unit, dy = UNITS_PER_PIXEL, formation.sinking / UNITS_PER_PIXEL
    width, height, pitch = ALIEN_WIDTH / unit, ALIEN_HEIGHT / unit, COLUMN_PITCH / unit
    rows = {}
    for row in {row for row, _ in formation.seated}:
        x, y = formation.seat_place((row, 0))
        rows[row] = x / unit, y / unit, (formation.row_x(row, 1) - x) / unit
    seen = []
    for seat, alien in formation.seated.items():
        state, (left, top, dx) = _breed(alien), rows[seat[0]]
        if seat == raid.diver:
            state += " warning"
        elif seat == gunner:
            state += " firing"
        if alien.kind is Kind.WARDEN and formation.is_shielded(alien):
            state += " shielded"
        seen.append(Thing("alien", left + seat[1] * pitch, top, width, height, dx, dy, state))
    return seen


def _flying(formation: Formation) -> Iterator[Thing]:
    for alien in formation.flying:
        (x, y), end = alien.place, alien.flight and alien.flight.end
        box = Box.around(x, y, ALIEN_WIDTH, ALIEN_HEIGHT)
        if box.overlaps(FIELD):
            next_x, next_y = formation.place_of(alien, 1)
            state = words(_breed(alien), "diving" if end else "flying")
            yield thing_in(box, "alien", next_x - x, next_y - y, state)
        if end:
            yield thing_in(Box.around(end[0], GROUND_Y, ALIEN_WIDTH, ALIEN_HEIGHT), "mark")


def _boss(boss: Boss, player_x: int) -> Iterator[Thing]:
    ahead = copy(boss)
    ahead.strikes = list(map(copy, boss.strikes))
    if boss.is_falling:
        ahead.fallen_ticks += 1
    else:
        ahead.advance(player_x)
    for part, moved in zip(boss.parts(), ahead.parts(), strict=True):
        box = Box.around(part.x, part.y, 2 * part.half_width, 2 * PART_HALF_HEIGHT)
        if box.overlaps(FIELD):
            is_armour = part.number == ARMOUR or boss.lift
            state = "falling" if boss.is_falling else "armour" if is_armour else "weak"
            yield thing_in(box, "boss", moved.x - part.x, moved.y - part.y, state)
    for strike in boss.strikes:
        yield _strike(strike, boss.y + STRIKE_DROP)


def _strike(strike: Strike, top: int) -> Thing:
    box = Box(strike.x - strike.half_width, top, 2 * strike.half_width, GROUND_Y - top)
    stage, dx = ("warning", 0) if strike.wait_ticks else ("deadly", strike.dx)
    return thing_in(box, "strike", dx, 0, words(stage, left=strike.dx < 0, right=strike.dx > 0))
