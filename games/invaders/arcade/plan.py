"""A wave as the rules take it."""

from typing import NamedTuple

from games.core.world import shared
from games.invaders.arcade.aliens import Kind, Seat


@shared
class Wave(NamedTuple):
    name: str
    aliens: tuple[tuple[Seat, Kind], ...]
    columns: int
    hint: str
    """A line under the wave's name, which tells of what is new."""
    boss: str
    """The boss that fights in place of aliens, or "" if there is none."""
    sector: int
    """Whose sky and music it has, counted from 0."""
    entry: str
    motion: str
    pace: int
    """The formation's speed sideways, in pixels a second."""
    descent: int
    """How many pixels it sinks in ten seconds. `bombs` and `dives` are for ten seconds too."""
    bombs: int
    dives: int
    haste_percent: int
    """The speed of bombs and dives."""
