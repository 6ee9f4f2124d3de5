"""What PacMan's rules report. Places are cells in Classic, and units in Arcade."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    # Every mode
    RELEASE = auto()
    """Ghosts leave the lair: all four in Classic, and in Arcade the GhostColour in `value`."""
    CAUGHT = auto()
    """A ghost caught PacMan, which ends a Classic game. `value` is its GhostColour."""
    WON = auto()
    """The game is won: by the last COIN in Classic, or after the last of a player's own mazes."""

    # Classic
    BUMP = auto()
    """PacMan was standing still, and a wall blocked the way that was pressed."""
    COIN = auto()
    """PacMan ate a coin. `value` is how many are left."""

    # Arcade and Rush
    READY = auto()
    """PacMan and the ghosts are back at their starts, after a death or for a new level."""
    GO = auto()
    """The wait that follows READY is over."""
    DOT = auto()
    """PacMan ate a plain dot. `value` is how many dots are left."""
    POWER = auto()
    """PacMan ate a power dot. `value` is the ticks of fright, which may be 0."""
    WARNING = auto()
    """The fright is about to end."""
    CALM = auto()
    """The fright has run out, or every frightened ghost has been eaten."""
    GULP = auto()
    """PacMan ate a ghost. `value` is its points."""
    REVIVE = auto()
    """An eaten ghost reached its bed and is whole again. `value` is its GhostColour."""
    SCATTER = auto()
    """A wave starts in which the ghosts head for their corners."""
    CHASE = auto()
    """A wave starts in which the ghosts hunt PacMan."""
    FURY = auto()
    """Red sped up. `value` is how many times he has done so: 1 or 2."""
    FRUIT = auto()
    """A fruit appeared. `value` is its points."""
    FRUIT_GONE = auto()
    """The fruit was not eaten in time."""
    FRUIT_EATEN = auto()
    """PacMan ate the fruit. `value` is its points."""
    LIFE = auto()
    """PacMan won the extra life."""
    CLEARED = auto()
    """The maze is cleared. This follows its last DOT or POWER."""
    LEVEL = auto()
    """The next level starts, just before its READY. `value` is its number."""
    LOST = auto()
    """The pause after the last death has ended, and the game with it."""

    # Rush
    DARE = auto()
    """Ghosts were close to the DOT or POWER that follows. `value` is the points that they add."""
