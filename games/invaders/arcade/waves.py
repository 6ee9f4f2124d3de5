"""The order of the waves, and how they harden once the designed ones have been played."""

from functools import lru_cache

from games.core.workshop.text import built_in
from games.invaders.arcade.blueprint import BLUEPRINT, DESIGNED, HASTE_STEP_PERCENT, wave_of
from games.invaders.arcade.plan import Wave

MOST_HASTE_PERCENT = 400
LATE_BOMBS, LATE_DIVES = 30, 7
"""No wave after the designed ones attacks less than this."""


@lru_cache(maxsize=8)
def numbered(level: int) -> Wave:
    wave = wave_of(built_in(BLUEPRINT, (level - 1) % DESIGNED))
    if level <= DESIGNED:
        return wave
    beyond = min(level - DESIGNED, 40)
    haste_percent = 100 + HASTE_STEP_PERCENT * (level - 1) + 16 * (level - DESIGNED)
    return wave._replace(
        hint="",
        pace=wave.pace + beyond,
        descent=wave.descent + 3 * beyond,
        bombs=max(wave.bombs, LATE_BOMBS) + 2 * beyond,
        dives=max(wave.dives, LATE_DIVES) + beyond // 4,
        haste_percent=min(haste_percent, MOST_HASTE_PERCENT),
    )
