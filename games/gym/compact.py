"""A world as a short array. Its layout is part of an environment's version."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.breakout.features import features as breakout
from games.core.world import World
from games.crossing.features import features as crossing
from games.invaders.features import features as invaders
from games.leap.features import features as leap
from games.pacman.features import features as pacman

MANY_LIVES = 10

FEATURES: dict[str, Callable[[Any], list[float]]] = {
    "breakout": breakout,
    "invaders": invaders,
    "leap": leap,
    "crossing": crossing,
    "pacman": pacman,
}


def unclipped(game: str, world: World) -> list[float]:
    time_left = 1 - world.tick / world.most_ticks if world.most_ticks else 1
    return [world.lives / MANY_LIVES, time_left, *FEATURES[game](world)]


def compact(game: str, world: World) -> NDArray[np.float32]:
    values = unclipped(game, world)
    array = np.fromiter(values, np.float32, len(values))
    np.minimum(array, 1, out=array)
    np.maximum(array, -1, out=array)
    return array
