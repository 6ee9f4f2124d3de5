"""Random numbers that are the same on every Python and platform."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

SEEDS = range(2**32)
_MASK = 2**32 - 1


class Rng:
    """A 32-bit counter, scrambled by MurmurHash3's finaliser. Replays depend on every bit of it."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def __repr__(self) -> str:
        return f"Rng({self.state})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rng) and other.state == self.state

    def below(self, limit: int) -> int:
        """From 0 up to, but not including, `limit`."""
        bits = self.state = (self.state + 0x9E3779B9) & _MASK
        bits = ((bits ^ bits >> 16) * 0x85EBCA6B) & _MASK
        bits = ((bits ^ bits >> 13) * 0xC2B2AE35) & _MASK
        return (bits ^ bits >> 16) * limit >> 32

    def between(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]
