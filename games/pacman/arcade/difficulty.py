"""What changes from level to level. The figures are based on Jamey Pittman's Pac-Man Dossier."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeVar

from games.core.clock import seconds

T = TypeVar("T")


class Speeds(NamedTuple):
    """Each speed is a percentage of full speed."""

    pacman: int
    pacman_in_fright: int
    ghost: int
    frightened: int
    in_tunnel: int


# Each key is the first level that its value holds for.
SPEEDS = {
    1: Speeds(80, 90, 75, 50, 40),
    2: Speeds(90, 95, 85, 55, 45),
    5: Speeds(100, 100, 95, 60, 50),
    21: Speeds(90, 90, 95, 60, 50),
}
WAVE_SECONDS = {1: (7, 20, 7, 20, 5, 20, 5), 2: (7, 20, 7, 20, 5), 5: (5, 20, 5, 20, 5)}
FRIGHT_SECONDS = dict(enumerate((6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0), start=1))
LAIR_DOTS = {1: (0, 30, 60), 2: (0, 0, 50), 3: (0, 0, 0)}
FURY_DOTS = {1: 20, 2: 30, 3: 40, 6: 50, 9: 60, 12: 80, 15: 100, 19: 120}
FRUIT_POINTS = {1: 100, 2: 300, 3: 500, 5: 700, 7: 1000, 9: 2000, 11: 3000, 13: 5000}


class Difficulty(NamedTuple):
    speeds: Speeds
    wave_ends: tuple[int, ...]
    """The ticks at which scatter gives way to chase, chase to scatter, and so on."""
    fright_ticks: int
    lair_dots: tuple[int, ...]
    """How many dots Pink, Blue and Yellow each wait for, once the one before has left."""
    fury_dots: int
    """Red speeds up with this many dots left, and again with half as many."""
    fruit_points: int

    @property
    def fruit_kind(self) -> int:
        """Which fruit the level has, from 0 for the cheapest to 7 for the dearest."""
        return list(FRUIT_POINTS.values()).index(self.fruit_points)


@lru_cache(maxsize=8)
def difficulty_of(level: int) -> Difficulty:
    def now(table: dict[int, T]) -> T:
        return table[max(first for first in table if first <= level)]

    return Difficulty(
        now(SPEEDS),
        tuple(accumulate(map(seconds, now(WAVE_SECONDS)))),
        seconds(now(FRIGHT_SECONDS)),
        now(LAIR_DOTS),
        now(FURY_DOTS),
        now(FRUIT_POINTS),
    )
