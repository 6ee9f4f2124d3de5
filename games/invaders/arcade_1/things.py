"""What a bot sees of version 1 of Arcade, besides the ship, its shot and the saucer."""

from collections.abc import Iterator
from copy import copy

from games.core.box import Box
from games.core.sight import thing_in, words
from games.core.things import Thing
from games.invaders.arcade_1.bombs import BOMB_STEP_TICKS
from games.invaders.arcade_1.bunkers import WHOLE
from games.invaders.arcade_1.mothership import CORE, GUNS, HULL, Mothership, Move
from games.invaders.arcade_1.ripple import STRIDE, head_count, rank
from games.invaders.arcade_1.rules import ArcadeInvaders
from games.invaders.arcade_1.waves import Wave
from games.invaders.base_rules import MarchingDefence
from games.invaders.pieces import ALIEN_HEIGHT, ALIEN_WIDTH, BREED_OF_ROW, FIELD, GROUND_Y


def first_arcade_things(world: MarchingDefence) -> list[Thing]:
    """The horde and its bombs move in steps, so their speeds are averages."""
    assert isinstance(world, ArcadeInvaders)
    seen = [*_horde(world), *_divers(world)]
    if world.mothership:
        seen += _mothership(world.mothership, world.wave, world.center.x)
    for bomb in world.bombardment.bombs:
        seen.append(
            thing_in(bomb.box, "bomb", bomb.dx / BOMB_STEP_TICKS, bomb.dy / BOMB_STEP_TICKS)
        )
    for box, mask in world.bunkers:
        if mask:
            seen.append(thing_in(box, "bunker", state=words(damaged=mask != WHOLE)))
    return seen


def _horde(world: ArcadeInvaders) -> Iterator[Thing]:
    horde, called = world.horde, [diver.rank for diver in world.flight.divers]
    dx = horde.heading * STRIDE / max(head_count(horde), 1)
    for alien in world.flight.at_home(horde.aliens):
        state = words(BREED_OF_ROW[alien.row], firing=alien.fires_at, warning=rank(alien) in called)
        yield thing_in(alien.box, "alien", dx, 0, state)


def _divers(world: ArcadeInvaders) -> Iterator[Thing]:
    """An escort gives its warning from the mothership's back, and any other from the horde."""
    for diver in world.flight.divers:
        box, breed = diver.box, BREED_OF_ROW[diver.row]
        if diver.is_away and box.overlaps(FIELD):
            ahead = copy(diver)
            ahead.fly(diver.home(world.horde, world.mothership), world.center.x)
            state = words(breed, "diving" if diver.is_diving else "flying")
            yield thing_in(box, "alien", ahead.box.x - box.x, ahead.box.y - box.y, state)
        elif not diver.is_away and diver.rank is None:
            yield thing_in(box, "alien", state=words(breed, "warning"))
        if diver.is_diving:
            yield thing_in(Box.around(diver.target_x, GROUND_Y, ALIEN_WIDTH, ALIEN_HEIGHT), "mark")


def _mothership(ship: Mothership, wave: Wave, player_x: int) -> Iterator[Thing]:
    ahead, move = copy(ship), ship.move
    if not ship.is_gone:
        ahead.advance(wave, player_x)
    dx, dy = ahead.place.x - ship.place.x, ahead.place.y - ship.place.y
    guns = [(gun, move is not Move.ARRIVE) for gun, up in zip(GUNS, ship.guns, strict=True) if up]
    for part, is_weak in ((CORE, move is Move.VENT), *guns, (HULL, False)):
        if (box := ship.part(part)).overlaps(FIELD):
            state = "falling" if move is Move.FALL else "weak" if is_weak else "armour"
            yield thing_in(box, "boss", dx, dy, state)
    if move in (Move.AIM, Move.BEAM):
        stage, sweep = "warning" if move is Move.AIM else "deadly", ship.sweep(wave)
        state = words(stage, left=sweep < 0, right=sweep > 0)
        yield thing_in(ship.firing_line, "strike", dx, 0, state)
