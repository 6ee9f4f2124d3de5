"""A world as a short array. Its layout is part of an environment's version."""

import struct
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
_LOW, _HIGH = np.array(-1, np.float32), np.array(1, np.float32)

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
    # On so short a list, these are several times as quick as np.array and np.clip.
    array = np.frombuffer(struct.pack(f"{len(values)}f", *values), np.float32)
    clipped: NDArray[np.float32] = np.maximum(np.minimum(array, _HIGH), _LOW)
    return clipped
