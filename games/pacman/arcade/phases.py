"""The phases of a game of Arcade PacMan, and how long each pause lasts."""

from enum import Enum

from games.core.clock import seconds


class Phase(Enum):
    """Every phase but PLAYING is a pause, in which nothing moves and no clock runs."""

    READY = "ready"
    PLAYING = "playing"
    GULPING = "gulping"
    """PacMan has just eaten a ghost."""
    DYING = "dying"
    CLEARED = "cleared"


PHASE_TICKS = {
    Phase.READY: seconds(2),
    Phase.GULPING: seconds(0.5),
    Phase.DYING: seconds(2),
    Phase.CLEARED: seconds(2),
}
