"""What a player could see of a game, as plain values for a bot."""

from typing import NamedTuple


class Thing(NamedTuple):
    """Lengths are in the unit of `aim`: art pixels from the field's top left, with y downwards."""

    kind: str
    x: float
    """The centre."""
    y: float
    width: float
    height: float
    dx: float = 0
    """How far it moves in a tick."""
    dy: float = 0
    state: str = ""
    """Whatever else shows, such as that a ghost is frightened."""


class Grid(NamedTuple):
    """A maze. The cell at a place is `rows[int(y // cell)][int(x // cell)]`."""

    rows: tuple[str, ...]
    """`#` is a wall, `.` a dot, `o` a power dot, and a space an empty corridor."""
    cell: float
    """The side of a cell."""
