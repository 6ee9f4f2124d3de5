"""What Rush is in every game: a score attack against the clock, on levels made from the seed."""

from collections.abc import Callable

from games.core.clock import seconds
from games.core.rng import SEEDS, Rng
from games.core.workshop.drafts import Draft

RUSH = "rush"
RUSH_TICKS = seconds(150)
"""Short enough for the link of even a restless finger to fit in a message."""

Generator = Callable[[Rng, int], Draft]
"""Makes a playable level, from chance and the level's number. It is part of the Rush rules."""


def generated(generator: Generator, seed: int, level: int) -> Draft:
    """Each level has chance of its own, so a seed gives the same levels however they are played."""
    dealer = Rng(seed)
    for _ in range(level - 1):
        dealer.below(SEEDS.stop)
    return generator(Rng(dealer.below(SEEDS.stop)), level)
