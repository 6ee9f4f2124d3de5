"""What the rules of Crossing Guard Joe report."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """An event about Joe or a kid is placed at their feet. One about the level has no place."""

    GO = auto()
    """Joe waves the kids on, whether or not one is in reach."""
    STOP = auto()
    """Joe raises the sign, whether or not a kid is in reach."""
    SENT = auto()
    """A kid sets off on Joe's order."""
    HALT = auto()
    """A kid stops for an order, the raised sign or the whistle."""
    CROSSED = auto()
    """A kid reaches the left pavement. The value is the points scored."""
    CARRIED = auto()
    """A kid is hit and rides off with the car. The value is the HP left."""
    THROWN = auto()
    """Joe is hit. The value is the penalty, even if the score had less to lose."""
    LAND = auto()
    """Joe is back on his feet."""
    HORN = auto()
    """A vehicle is announced, at the top of the lane that it enters by. The value is its `look`."""
    CLEAR = auto()
    """The level's last kid has crossed or been hit. The value is that level."""
    LEVEL = auto()
    """The next queue starts to walk in. The value is the new level."""

    # Classic only
    BUMP = auto()
    """A kid catches up with the one in front, and stops."""

    # Arcade and Rush
    WHISTLE = auto()
    """Joe blows the whistle. The value is how many kids it stopped, each with a HALT of its own."""
    RECHARGED = auto()
    """Joe's whistle is ready again."""
    FRET = auto()
    """A kid warns that it is about to bolt."""
    CALMED = auto()
    """The sign or the whistle keeps a fretting kid from bolting."""
    BOLT = auto()
    """A kid sets off without an order."""
    FULL = auto()
    """The head of the queue is told to go, but every row is taken."""
    MULTIPLIER = auto()
    """A kid raises the multiplier, or is hit and resets it. The value is the new multiplier."""
    HURRY = auto()
    """The school bell is about to ring."""
    BELL = auto()
    """The bell rings with kids still to cross, and they all grow impatient."""
    BONUS = auto()
    """The day was cleared with seconds to spare. It follows CLEAR, and the value is the points."""

    # Rush only
    FULL_CONVOY = auto()
    """A convoy's fourth kid arrives. The value is all that the convoy earned."""
