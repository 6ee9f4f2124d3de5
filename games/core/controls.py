"""What a player, or an autopilot, tells the rules on one tick."""

from enum import Enum
from typing import NamedTuple


class Way(Enum):
    """A direction on screen, where y grows downwards."""

    UP = (0, -1)
    LEFT = (-1, 0)
    DOWN = (0, 1)
    RIGHT = (1, 0)

    __hash__ = object.__hash__  # Enum's own is written in Python, and rules often look ways up.

    def __init__(self, dx: int, dy: int) -> None:
        self.dx = dx
        self.dy = dy

    @property
    def opposite(self) -> "Way":
        return ALL_WAYS[ALL_WAYS.index(self) - 2]


ALL_WAYS = tuple(Way)
SIDEWAYS = (Way.LEFT, Way.RIGHT)


class Controls(NamedTuple):
    held: Way | None = None
    """The newest direction that is held."""
    tapped: Way | None = None
    """A direction that was pressed on this very tick."""
    act: bool = False
    """The action button is down."""
    aim: int | None = None
    """Where a mouse or finger points across the field, in art pixels. Never set with `held`."""


IDLE = Controls()


class Scheme(NamedTuple):
    """The controls that a game uses. It is sent no others, which keeps recorded runs short."""

    holds: tuple[Way, ...] = ()
    taps: tuple[Way, ...] = ()
    acts: bool = False
    aims: bool = False
