"""What the rules of Shadow Leap report. Each event's place is in units."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    # Every mode
    HOP = auto()
    """The frog hopped. The place is where it landed."""
    BUMP = auto()
    """A hop was refused. The place is where the frog would have landed."""
    DEATH = auto()
    """The frog died at this place. The value is the `Cause`."""
    HOME = auto()
    """The frog filled a hole. The value is the points, with those for time left in Arcade."""
    NEXT_LEVEL = auto()
    """The next level began. The value is its number."""
    LIFE_GAINED = auto()
    """The frog caught Classic's extra life, or the score earned Arcade's."""
    LOST = auto()
    """The game is over. This follows the last frog's DEATH."""
    WON = auto()
    """The last level is done. In Classic, the value is the points for spare lives."""

    # Classic
    EXTRA_LIFE_CAME = auto()
    EXTRA_LIFE_GONE = auto()
    """The extra life's time ran out before the frog caught it."""

    # Arcade and Rush
    NEW_ROW = auto()
    """The frog lived to reach a row for the first time. The value is the points."""
    HURRY = auto()
    """The frog's clock is down to HURRY_TICKS."""
    FLY_CAME = auto()
    FLY_EATEN = auto()
    """The frog landed on the fly, just before HOME. The value is the points."""
    FLY_GONE = auto()
    STRAY_CAME = auto()
    STRAY_MET = auto()
    """The stray climbed on the frog's back."""
    STRAY_HOME = auto()
    """The frog carried the stray into a hole, just before HOME. The value is the points."""
    STRAY_GONE = auto()
    """The stray tired of waiting on its log."""
    LURKER_CAME = auto()
    """A crocodile peeped into a hole. It is harmless until LURKER_UP."""
    LURKER_UP = auto()
    """The crocodile in a hole bites from now on."""
    LURKER_GONE = auto()
    """The crocodile in a hole sank, or the frog got in before it could bite."""
    LEVEL_CLEARED = auto()
    """Enough holes are filled, just before NEXT_LEVEL or WON. The value is the points."""

    # Rush
    NEAR_MISS = auto()
    """The frog left this place just ahead of a vehicle or a snake. The value is the points."""
