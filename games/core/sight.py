"""What each game's `things.py` uses to turn its world into things."""

from collections.abc import Callable
from typing import TypeVar

from games.core.box import Box
from games.core.things import Thing
from games.core.units import UNITS_PER_PIXEL

Source = TypeVar("Source")
Result = TypeVar("Result")

MOST_REMEMBERED = 32


def thing_in(box: Box, kind: str, dx: float = 0, dy: float = 0, state: str = "") -> Thing:
    """The thing that fills a box. The box and the speeds are in the units of `core/units.py`."""
    x, y, width, height = box
    unit = UNITS_PER_PIXEL
    x_px, y_px = (x + width / 2) / unit, (y + height / 2) / unit
    return Thing(kind, x_px, y_px, width / unit, height / unit, dx / unit, dy / unit, state)


def words(*always: str, **when: object) -> str:
    """A thing's state: the words that are not empty, then the names whose values are true."""
    return " ".join([*filter(None, always), *filter(when.get, when)])


def once_for_each(work: Callable[[Source], Result]) -> Callable[[Source], Result]:
    """Remember results by the identity of an object that never changes and is slow to hash."""
    known: dict[int, tuple[Source, Result]] = {}

    def look_up(source: Source) -> Result:
        entry = known.get(id(source))
        if entry is None:
            if len(known) >= MOST_REMEMBERED:
                known.clear()
            entry = known[id(source)] = source, work(source)  # Holding it keeps its id its own.
        return entry[1]

    return look_up
