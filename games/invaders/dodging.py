"""How an autopilot judges whether a drive along the ground is safe."""

from collections.abc import Iterable
from typing import NamedTuple

from games.core.box import clamp
from games.invaders.pieces import CENTER_START, FIELD

LEFTMOST_X = FIELD.x + CENTER_START.width // 2
RIGHTMOST_X = FIELD.right - CENTER_START.width // 2
FORESIGHT_TICKS = 36


class Threat(NamedTuple):
    """A stretch that the command center's middle must avoid, and when, in ticks from now."""

    left: int
    right: int
    first: int
    last: int


def recalled(threats: Iterable[Threat], age_ticks: int, error: int) -> list[Threat]:
    """Threats that were seen `age_ticks` ago and misplaced by `error`, if they are now near."""
    return [
        Threat(left + error, right + error, first - age_ticks, last - age_ticks)
        for left, right, first, last in threats
        if first - age_ticks <= FORESIGHT_TICKS and last > age_ticks
    ]


def safe_ticks(x: int, place: int, speed: int, threats: Iterable[Threat]) -> int:
    """How long a command center lasts that drives from `x` to `place` and stays there."""
    safe = FORESIGHT_TICKS + 1
    for left, right, first, last in threats:
        near, far = max(first, 1) * speed, last * speed
        start, end = clamp(place, x - near, x + near), clamp(place, x - far, x + far)
        if min(start, end) < right and max(start, end) > left:
            safe = min(safe, first)
    return safe
