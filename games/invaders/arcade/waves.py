"""The order of the waves, and how they harden once the designed ones have been played."""

from functools import cache, lru_cache

from games.core.assets import read_asset
from games.invaders.arcade.wave_file import Wave, read_wave

SECTORS, WAVES_A_SECTOR = 3, 5
DESIGNED = SECTORS * WAVES_A_SECTOR
MOST_HASTE_PERCENT = 400
LATE_BOMBS, LATE_DIVES = 30, 7
"""No wave after the designed ones attacks less than this."""


@cache
def _designed(index: int) -> Wave:
    return read_wave(read_asset(f"levels/invaders/{index + 1:02}.txt"))


def sector(level: int) -> int:
    """Counted from 0."""
    return (level - 1) // WAVES_A_SECTOR % SECTORS


def haste_percent(level: int) -> int:
    """The speed of bombs and dives."""
    return min(100 + 6 * (level - 1) + 16 * max(level - DESIGNED, 0), MOST_HASTE_PERCENT)


@lru_cache(maxsize=8)
def numbered(level: int) -> Wave:
    wave = _designed((level - 1) % DESIGNED)
    if level <= DESIGNED:
        return wave
    beyond = min(level - DESIGNED, 40)
    return wave._replace(
        hint="",
        pace=wave.pace + beyond,
        descent=wave.descent + 3 * beyond,
        bombs=max(wave.bombs, LATE_BOMBS) + 2 * beyond,
        dives=max(wave.dives, LATE_DIVES) + beyond // 4,
    )
