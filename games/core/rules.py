"""One version of one mode's rules: all that is needed to play a run or to check one."""

from collections.abc import Callable
from typing import NamedTuple

from games.core.controls import Scheme
from games.core.levels import LevelFormat
from games.core.world import World


class Rules(NamedTuple):
    game: str
    mode: str
    new_world: Callable[[int], World]
    """Makes the world of a run's first tick from the run's seed."""
    scheme: Scheme
    levels: LevelFormat | None = None
    """How a player's own level is read and played, if the mode takes one."""
    new_world_at: Callable[[int, int], World] | None = None
    """Makes a world from a seed and a level to start at, in a mode that has more than one level."""
    last_level: int = 999
    """The highest level that a run can start at."""
    wins_score_alike: bool = False
    """Every win has the same score, so that only time can tell two winners apart."""
    version: int = 1
    """The version goes up with any change that would alter a replay."""
