"""The bombs, divers and beams that the autopilot can see coming."""

from collections.abc import Iterator

from games.core.units import UNITS_PER_PIXEL
from games.invaders.arcade_1.bombs import BOMB_STEP, BOMB_STEP_TICKS, Bomb
from games.invaders.arcade_1.divers import GRAZE
from games.invaders.arcade_1.mothership import BEAM_WIDTH, MOVE_TICKS, Mothership, Move
from games.invaders.arcade_1.ripple import STRIDE, alien_of_rank, head_count
from games.invaders.arcade_1.rules import CENTER_SPEED, ArcadeInvaders
from games.invaders.arcade_1.waves import Wave
from games.invaders.dodging import Threat
from games.invaders.pieces import ALIEN_WIDTH, BOMB_WIDTH, GROUND_Y, Alien, CommandCenter

HULL = CommandCenter().hull
ELBOW_ROOM = HULL.width // 2 + CENTER_SPEED + UNITS_PER_PIXEL
BEAM_SLICES = 5


class MarchForecast:
    """Predicts where the march will take an alien."""

    def __init__(self, world: ArcadeInvaders) -> None:
        horde = world.horde
        self._count, self._heading = head_count(horde), horde.heading
        self._room = horde.room if self._count else 0

    def x(self, alien: Alien, ticks: int) -> int:
        way = STRIDE * ticks // self._count
        if way > self._room:
            way = self._room - max(way - self._room - 2 * STRIDE, 0)
        return alien.box.x + ALIEN_WIDTH // 2 + way * self._heading


def _between(one_x: int, other_x: int, width: int, first: int, last: int) -> Threat:
    reach = width // 2 + ELBOW_ROOM
    return Threat(min(one_x, other_x) - reach, max(one_x, other_x) + reach, first, last)


def _of_bomb(bomb: Bomb, wait_ticks: int = 0) -> Threat:
    """A bomb's threat starts early enough to allow for the faster bombs of a thinned horde."""
    x, y = bomb.box.centre[0], bomb.box.bottom
    near, far = (HULL.y - y) // bomb.dy, (GROUND_Y - y) // bomb.dy + 1
    first, last = near * BOMB_STEP_TICKS * 4 // 5, far * BOMB_STEP_TICKS + 1
    return _between(
        x + near * bomb.dx, x + far * bomb.dx, BOMB_WIDTH, wait_ticks + first, wait_ticks + last
    )


def _of_beam(mothership: Mothership, wave: Wave) -> Iterator[Threat]:
    """The beam makes one threat for each slice of its sweep, with a little time to spare."""
    beam_ticks = MOVE_TICKS[Move.BEAM] * 100 // wave.haste_percent
    is_lit = mothership.move is Move.BEAM
    lit_in = -mothership.age_ticks + (0 if is_lit else mothership.move_ticks)
    x, sweep = mothership.start.x, mothership.sweep(wave)
    for part in range(BEAM_SLICES):
        one_x, other_x = (x + sweep * end // BEAM_SLICES for end in (part, part + 1))
        first, last = (lit_in + beam_ticks * end // BEAM_SLICES for end in (part, part + 1))
        yield _between(one_x, other_x, BEAM_WIDTH, first - 1, last + 3)


def threats(world: ArcadeInvaders) -> list[Threat]:
    found = [_of_bomb(bomb) for bomb in world.bombardment.bombs]
    for kind, held in world.bombardment.gunners.items():
        gunner = alien_of_rank(world.horde, held)
        wait = (gunner.fires_at or 0) - world.tick
        bomb = Bomb.dropped(
            kind, MarchForecast(world).x(gunner, wait), gunner.box.bottom, dy=BOMB_STEP
        )
        found.append(_of_bomb(bomb, wait))
    for diver in world.flight.divers:
        if diver.is_away:
            x, due = diver.target_x, diver.dive_ticks - diver.age_ticks
            found.append(_between(x, x, ALIEN_WIDTH - GRAZE, due - 10, due + 8))
    if world.mothership and world.mothership.move in (Move.AIM, Move.BEAM):
        found += _of_beam(world.mothership, world.wave)
    return found
