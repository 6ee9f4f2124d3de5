"""Shadow Leap's feats and looks."""

from collections.abc import Callable
from functools import partial

from games.engine.prizes import Feat, Look
from games.leap import art
from games.leap.arcade.rules import ArcadeLeap
from games.leap.costumes import COSTUMES, USUAL
from games.leap.events import EventKind
from games.leap.rush.rules import LONGEST_CHAIN, RushLeap


def _count_of(*kinds: EventKind) -> Callable[[ArcadeLeap, int], int]:
    """A measure that counts the ticks on which all of these happen together."""

    def measure(world: ArcadeLeap, so_far: int) -> int:
        return so_far + ({*kinds} <= {event.kind for event in world.events})

    return measure


def _longest_chain(world: RushLeap, so_far: int) -> int:
    return max(so_far, world.chain)


FEATS = (
    Feat("fly", "Land on a fly", 1, _count_of(EventKind.FLY_EATEN)),
    Feat("strays", "Carry 2 stray frogs home in one run", 2, _count_of(EventKind.STRAY_HOME)),
    Feat(
        "misses", "Have 10 near misses in one Rush", 10, _count_of(EventKind.NEAR_MISS), ("rush",)
    ),
    Feat(
        "chain", f"Chain all {LONGEST_CHAIN} rows in Rush", LONGEST_CHAIN, _longest_chain, ("rush",)
    ),
    Feat(
        "picnic",
        "Carry a stray frog home to a fly",
        1,
        _count_of(EventKind.STRAY_HOME, EventKind.FLY_EATEN),
    ),
)
LOOKS = tuple(Look(name, partial(art.frog, "sit-down", look=name)) for name in (USUAL, *COSTUMES))
