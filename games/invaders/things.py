"""What a bot sees of Invaders, in every mode."""

from functools import lru_cache

from games.core.box import Box
from games.core.sight import thing_in
from games.core.things import Thing
from games.invaders.arcade.rules import ArcadeInvaders
from games.invaders.arcade.things import arcade_things
from games.invaders.arcade.weapons import Weapon
from games.invaders.base_rules import MarchingDefence
from games.invaders.pieces import BREED_OF_ROW, ROW_PITCH
from games.invaders.rules import ClassicInvaders


def things(world: MarchingDefence | ArcadeInvaders) -> list[Thing]:
    """While the player's ship is a wreck, all but the saucer stands still."""
    center, is_wrecked = world.center, world.center.wrecked_at is not None
    state = ""
    if isinstance(world, ArcadeInvaders):
        rest, weapon = arcade_things(world), world.arsenal.weapon
        state = "" if weapon is Weapon.BOLT else weapon.name.lower()
    else:
        rest = _marching_things(world)
    if is_wrecked:
        seen = [thing_in(center.box, "ship", state="wrecked")]
        seen += [thing._replace(dx=0.0, dy=0.0) for thing in rest]
    else:
        seen = [thing_in(center.box, "ship", center.dx, state=state), *rest]
    if world.ship:
        seen.append(thing_in(world.ship.box, "saucer", world.ship.dx))
    return seen


def _marching_things(world: MarchingDefence) -> list[Thing]:
    if isinstance(world, ClassicInvaders):
        seen = _classic_things(world)
    else:
        from games.invaders.arcade_1.things import first_arcade_things  # Only replays need it.

        seen = first_arcade_things(world)
    if world.shot:
        seen.append(thing_in(world.shot.box, "shot", 0, world.shot.dy))
    return seen


def _classic_things(world: ClassicInvaders) -> list[Thing]:
    """The horde moves in steps, so its speed is that of its march on average."""
    dx = world.horde.heading * world.wave.stride / world.march.step_ticks
    seen: list[Thing] = []
    for column in world.horde.columns:
        if column:
            seen += _column(column[0].box, len(column), column[-1].fires_at is not None, dx)
    return seen + [thing_in(bomb.box, "bomb", 0, bomb.dy) for bomb in world.bombs]


@lru_cache(maxsize=512)
def _column(top: Box, count: int, is_firing: bool, dx: float) -> list[Thing]:
    """A column has no gaps, since only its lowest alien can be hit. Only that one fires, too."""
    states = list(BREED_OF_ROW[:count])
    if is_firing:
        states[-1] += " firing"
    return [
        thing_in(top.moved(0, row * ROW_PITCH), "alien", dx, 0, state)
        for row, state in enumerate(states)
    ]
