"""The feats and the looks of Invaders."""

from functools import partial

from games.engine.prizes import Feat, Look, count_events
from games.invaders import ships
from games.invaders.arcade.aliens import KINDS, Kind
from games.invaders.arcade.rules import KEG_REACH, ArcadeInvaders
from games.invaders.arcade.weapons import TOP_MULTIPLIER
from games.invaders.events import EventKind


def _weapons(world: ArcadeInvaders, so_far: int) -> int:
    return so_far + count_events(world, EventKind.WEAPON)


def _kegs(world: ArcadeInvaders, so_far: int) -> int:
    """The count goes on only while a keg that was lit on an earlier tick burns or blows up."""
    blown = sum(e.kind is EventKind.BLAST and e.value == KEG_REACH for e in world.events)
    lit = sum(e.kind is EventKind.POP and KINDS[e.value] is Kind.KEG for e in world.events)
    burning = sum(blast.reach == KEG_REACH for blast in world.blasts)
    return so_far + blown if blown or burning > lit else 0


def _multiplier(world: ArcadeInvaders, so_far: int) -> int:
    return max([so_far, *(e.value for e in world.events if e.kind is EventKind.CHAIN)])


def _close_calls(world: ArcadeInvaders, so_far: int) -> int:
    return (
        0
        if count_events(world, EventKind.WRECK)
        else so_far + count_events(world, EventKind.CLOSE_CALL)
    )


def _bosses(world: ArcadeInvaders, so_far: int) -> int:
    return (
        0
        if count_events(world, EventKind.WRECK)
        else so_far + count_events(world, EventKind.BOUNTY)
    )


FEATS = (
    Feat("weapons", "Earn 3 weapons in one run", 3, _weapons),
    Feat("kegs", "Set off 5 kegs in one go", 5, _kegs),
    Feat("chain", f"Build the chain up to ×{TOP_MULTIPLIER}", TOP_MULTIPLIER, _multiplier),
    Feat("nerve", "Have 25 close calls on one life", 25, _close_calls, ("rush",)),
    Feat("bosses", "Down 2 bosses on one life", 2, _bosses),
)
LOOKS = tuple(Look(name, partial(ships.pose, name)) for name in ships.NAMES)
