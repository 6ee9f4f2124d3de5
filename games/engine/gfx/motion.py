"""Movements for pictures that are only for show."""


def to_and_fro(tick: int, low: int, high: int, period: int) -> int:
    """From `low` to `high` and back at an even pace, once every `period` ticks."""
    return high - abs(tick % period * 2 - period) * (high - low) // period
