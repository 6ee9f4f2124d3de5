"""The kinds of alien, and the flights that take one to its seat or at the player."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.core.units import to_units
from games.core.world import shared
from games.invaders.arcade.curves import Point
from games.invaders.pieces import FIELD


class Kind(StrEnum):
    """Each value is the kind's letter in a level file."""

    CHOMPER = "c"
    PEEPER = "p"
    """It dives."""
    BOFFIN = "b"
    """It aims its bombs, and throws them from any row."""
    KEG = "k"
    """It blows up its neighbours."""
    WARDEN = "w"
    """Its shield stops shots, but opens in turn with the others'."""
    JELLY = "j"
    """It splits into two mites."""
    MIRROR = "m"
    """It sends the first shot straight back."""
    MENDER = "n"
    """It brings back the fallen."""
    MITE = "i"
    """It has no seat, and dives once."""


KINDS = tuple(Kind)
VALUES = dict(zip(KINDS, (10, 20, 30, 20, 50, 30, 50, 80, 40), strict=True))
"""An alien's points, before the multiplier."""

ENTRY_TICKS = 84
DIVE_TICKS = 130
WARNING_TICKS = 36
"""A diver shows a warning for this long before it leaves its seat."""
DIVE_END_Y = FIELD.bottom + to_units(10)

ENTRIES = {
    "top": ((110, -12), (130, 190), (-30, 150)),
    "sides": ((-12, 190), (150, 210), (190, 90)),
    "loop": ((-12, 30), (400, 150), (60, 290)),
    "cross": ((20, -12), (120, 170), (330, 230)),
}
"""Where each way of flying in starts and bends, in pixels. Every second alien mirrors it."""

Seat = tuple[int, int]
"""A row and a column of the formation."""


@shared
class Flight(NamedTuple):
    start: Point
    first_bend: Point
    second_bend: Point
    end: Point | None
    """Where a dive ends. Any other flight ends at the alien's seat."""
    ticks: int

    @staticmethod
    def entering(entry: str, is_mirrored: bool) -> "Flight":
        start, first, second = (
            (FIELD.right - to_units(x) if is_mirrored else to_units(x), to_units(y))
            for x, y in ENTRIES[entry]
        )
        return Flight(start, first, second, None, ENTRY_TICKS)

    @staticmethod
    def diving(start: Point, side: int, mark_x: int, ticks: int) -> "Flight":
        """A swoop that swings out to one side, and comes straight down on `mark_x`."""
        out = start[0] + side * to_units(70), start[1] - to_units(40)
        return Flight(start, out, (mark_x, to_units(170)), (mark_x, DIVE_END_Y), ticks)

    @staticmethod
    def returning(x: int) -> "Flight":
        above = x, -to_units(12)
        return Flight(above, above, (x, 0), None, ENTRY_TICKS // 2)


@dataclass(slots=True)
class Alien:
    kind: Kind
    seat: Seat | None
    flight: Flight | None = None
    flown_ticks: int = 0
    place: Point = (0, 0)
    """Where it is while it flies. The formation knows where a seated alien is."""
    is_cracked: bool = False

    @property
    def is_diving(self) -> bool:
        return self.flight is not None and self.flight.end is not None

    def digest_values(self) -> tuple[object, ...]:
        return self.kind, self.seat, self.flight, self.flown_ticks, self.place, self.is_cracked
