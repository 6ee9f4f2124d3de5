"""What each wave brings in version 1 of Arcade."""

from functools import lru_cache
from typing import NamedTuple

from games.invaders.arcade_1.units import height_in_units
from games.invaders.pieces import FIELD

MOTHERSHIP_EVERY = 5
FIRST_HEIGHT, LATER_HEIGHTS = 120, (96, 80, 72, 72, 72, 64, 64, 64)
"""How high each horde's bottom row starts, in 1978's pixels above the screen's foot."""


class Wave(NamedTuple):
    news: str = ""
    """The new thing that this wave brings, in the words of its banner."""
    flight: int = 0
    """How many aliens dive together."""
    rest_ticks: int = 0
    """The time from one flight's return to the next one's warning."""
    haste_percent: int = 100
    """The speed of dives, and of the mothership's pattern."""
    divers_shoot: bool = False
    divers_weave: bool = False
    health: int = 0
    """The mothership's health. A wave in which it is 0 has a horde instead."""
    beam_sweeps: bool = False


DESIGNED = (
    Wave(),
    Wave(),
    Wave("divers", 1, 180),
    Wave("divers in pairs", 2, 180),
    Wave("the mothership", 2, health=12),
    Wave("divers that shoot", 2, 150, divers_shoot=True),
    Wave("divers that weave", 2, 120, 110, True, True),
    Wave("divers in threes", 3, 120, 110, True, True),
    Wave("faster dives", 3, 90, 135, True, True),
    Wave("a sweeping beam", 3, 0, 115, True, health=18, beam_sweeps=True),
)


@lru_cache(maxsize=8)
def numbered(level: int) -> Wave:
    """After the designed waves the last two come again, and grow faster without limit."""
    if level <= len(DESIGNED):
        return DESIGNED[level - 1]
    beyond = level - len(DESIGNED)
    if level % MOTHERSHIP_EVERY == 0:
        last = DESIGNED[-1]
        last = last._replace(health=last.health + beyond)
    else:
        last = DESIGNED[-2]
        last = last._replace(flight=min(3 + beyond // 4, 6), rest_ticks=max(90 - 5 * beyond, 30))
    return last._replace(news="", haste_percent=last.haste_percent + 5 * beyond)


def foot_y(level: int) -> int:
    """Where a horde's bottom row starts. Motherships take no turn in the table."""
    earlier = level - 1 - level // MOTHERSHIP_EVERY
    height = LATER_HEIGHTS[(earlier - 1) % len(LATER_HEIGHTS)] if earlier else FIRST_HEIGHT
    return FIELD.bottom - height_in_units(height)
