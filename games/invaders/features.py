"""Invaders' compact observation, which docs/gym.md describes."""

from functools import lru_cache
from itertools import groupby

from games.core.box import Box
from games.core.features import SPEED_PIXELS, slots
from games.core.units import to_units
from games.invaders.arcade.aliens import Seat
from games.invaders.arcade.curves import Point
from games.invaders.arcade.formation import COLUMN_PITCH
from games.invaders.arcade.rules import ArcadeInvaders
from games.invaders.pieces import FIELD, ROW_PITCH
from games.invaders.rules import ClassicInvaders

THREATS, SHOTS, STRIKES = 6, 2, 2
CELL, COLUMNS, ROWS = to_units(20), 14, 15
_SPEED = to_units(SPEED_PIXELS)
_WIDTH, _HEIGHT = FIELD.width, FIELD.height


def features(world: ClassicInvaders | ArcadeInvaders) -> list[float]:
    center, ship = world.center, world.ship
    here, top = center.x, center.box.y
    if isinstance(world, ClassicInvaders):
        is_loaded = world.shot is None
        threats = [(*bomb.box.centre, 0, bomb.dy) for bomb in world.bombs]
        shots = [world.shot.box.centre] if world.shot else []
        strikes = []
        targets = _middles(tuple([it.box for column in world.horde.columns for it in column]))
    else:
        is_loaded = world.is_loaded
        threats = [(bomb.x, bomb.y, bomb.dx, bomb.dy) for bomb in world.bombs]
        threats += [(*alien.place, 0, 0) for alien in world.formation.flying if alien.is_diving]
        shots = [(shot.x, shot.y) for shot in world.shots]
        strikes = world.boss.strikes if world.boss else []
        targets = _arcade_targets(world)
    threats.sort(key=lambda threat: abs(threat[0] - here) + abs(threat[1] - top))
    values = [here / _WIDTH, is_loaded, center.wrecked_at is not None]
    values += slots(
        [((x - here) / _WIDTH, y / _HEIGHT, dx / _SPEED, dy / _SPEED) for x, y, dx, dy in threats],
        THREATS,
        4,
    )
    values += slots([((x - here) / _WIDTH, y / _HEIGHT) for x, y in shots], SHOTS, 2)
    values += slots(
        [((ship.box.centre[0] - here) / _WIDTH, ship.dx / _SPEED)] if ship else [], 1, 2
    )
    values += slots(
        [((it.x - here) / _WIDTH, 2 * it.half_width / _WIDTH, not it.wait_ticks) for it in strikes],
        STRIKES,
        3,
    )
    return values + _sky(targets, here)


@lru_cache(maxsize=64)
def _middles(boxes: tuple[Box, ...]) -> list[Point]:
    """Classic's horde stands still between its steps."""
    return [box.centre for box in boxes]


@lru_cache(maxsize=64)
def _rows_of(seats: tuple[Seat, ...]) -> list[tuple[int, list[int]]]:
    """Each row that has aliens, from the top, and how far they are from its first seat."""
    rows = groupby(sorted(seats), key=lambda seat: seat[0])
    return [(row, [column * COLUMN_PITCH for _, column in taken]) for row, taken in rows]


def _arcade_targets(world: ArcadeInvaders) -> list[Point]:
    formation, top = world.formation, world.formation.top_y
    places = []
    for row, offsets in _rows_of(tuple(formation.seated)):
        left, y = formation.row_x(row), top + row * ROW_PITCH
        places += [(left + offset, y) for offset in offsets]
    places += [alien.place for alien in formation.flying]
    if world.boss:
        places += [(part.x, part.y) for part in world.boss.parts()]
    return places


def _sky(targets: list[Point], here: int) -> list[float]:
    """The target that is most nearly overhead, and then a map of them all."""
    cells = [0.0] * (COLUMNS * ROWS)
    overhead, least = None, _WIDTH
    for x, y in targets:
        if 0 <= x < _WIDTH and 0 <= y < _HEIGHT:
            cells[y // CELL * COLUMNS + x // CELL] = 1.0
            if -least <= x - here <= least:
                overhead, least = (x - here, y), abs(x - here)
    return slots([(overhead[0] / _WIDTH, overhead[1] / _HEIGHT)] if overhead else [], 1, 2) + cells
