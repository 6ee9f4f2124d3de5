"""Helps a game to describe its world to a learner, as a list of numbers of one length."""

from collections.abc import Sequence

SPEED_PIXELS = 8
"""A speed of this many art pixels a tick is given as 1."""


def slots(rows: Sequence[Sequence[float]], count: int, width: int) -> list[float]:
    """The first `count` rows, each after a 1. Zeros take the place of any that are missing."""
    values: list[float] = []
    for row in rows[:count]:
        values.append(1.0)
        values += row
    values += [0.0] * (count * (width + 1) - len(values))
    return values
