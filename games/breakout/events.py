"""What the rules of all modes report to their views and autopilots."""

from enum import StrEnum, auto


class EventKind(StrEnum):
    """An event's `value` is 0 unless its kind says otherwise."""

    SERVE = auto()
    """A ball that lay on the paddle sets off."""
    PADDLE = auto()
    """A ball bounces off the paddle."""
    RAIL = auto()
    """A ball bounces off a side or the top of the court."""
    BLOCK = auto()
    """A block breaks. The value is its colour in Classic, and `ord` of its mark in Arcade."""
    LIFE_LOST = auto()
    """The last ball in play has got past the paddle."""
    CLEAR = auto()
    """The whole wall is down. In Arcade, the value is the bonus."""

    # Only Arcade and Rush report the rest.
    LEVEL = auto()
    """The next wall has been built."""
    BALL_OUT = auto()
    """A ball gets past the paddle, whether or not others are still in play."""
    CATCH = auto()
    """A ball sticks to the paddle."""
    RECALL = auto()
    """A ball that was trapped by steel is put back on the paddle."""
    FASTER = auto()
    """The balls speed up."""
    STEEL = auto()
    """A ball or a bolt strikes steel, and does no harm."""
    CRACK = auto()
    """A tough block cracks. The value is `ord` of the mark that it had before."""
    POINTS = auto()
    """A broken block scores. The value is the points, with the combo's multiplier."""
    COMBO = auto()
    """The combo's multiplier goes up. The value is the new one."""
    BLAST = auto()
    """A bomb goes off."""
    LIGHTNING = auto()
    """Lightning strikes a block."""
    CAPSULE = auto()
    """A capsule starts to fall."""
    POWER = auto()
    """The paddle catches a capsule. The value is its power's index in POWERS."""
    FADE = auto()
    """The paddle's power runs out."""
    FIRE = auto()
    """The laser fires."""
    TIP = auto()
    """In Rush, a ball meets a tip of the paddle. The value is the points."""
