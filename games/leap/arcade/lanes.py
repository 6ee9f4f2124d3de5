"""A level's lanes as its maker sees them: what may stand in each, and how much of it.

Lane `n` is the row at y = 48 n. Places are centres, in level pixels.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.core.box import clamp
from games.leap.arcade.pieces import Crocodile, DivingTurtles, Snake, SteadyTurtles
from games.leap.barriers import HOPPED_XS
from games.leap.pieces import (
    TILE,
    WIDTH,
    Bike,
    Bulldozer,
    Bus,
    Log,
    LongLog,
    Mover,
    Patroller,
    Racecar,
)
from games.leap.units import UNITS_PER_LEVEL_PIXEL

LANES = range(1, 15)
HOMES, RIVER, BANK, ROAD, VERGE = 1, range(2, 8), 8, range(9, 14), 14

CELL = TILE // UNITS_PER_LEVEL_PIXEL
FIELD_WIDTH = WIDTH // UNITS_PER_LEVEL_PIXEL
COLUMN_XS = tuple(x // UNITS_PER_LEVEL_PIXEL for x in HOPPED_XS)
"""The middles of the editor's columns, which are the places that a frog reaches by hops."""
PLACES = range(1261)
"""A mover may start beyond the right side, by as much as the longest ride."""
SPEEDS = range(5, 101)
MOST_MOVERS = 50
MOST_LAMPS = 16


class Kind(NamedTuple):
    name: str
    """The word for it in a level's text."""
    mark: str
    label: str
    lanes: Sequence[int]
    home: str
    """Where it goes, in words."""
    mover: type[Mover] | None = None

    @property
    def width(self) -> int:
        return self.mover.width // UNITS_PER_LEVEL_PIXEL if self.mover else CELL

    @property
    def lap(self) -> int | None:
        """How far it travels before it comes round again, unless it turns back or stands still."""
        comes_round = self.mover and not issubclass(self.mover, Patroller)
        return FIELD_WIDTH + self.width if comes_round else None


def _moving(mover: type[Mover], mark: str, label: str, lanes: Sequence[int]) -> Kind:
    home = "in the river" if lanes is RIVER else "on the road" if lanes is ROAD else "on the bank"
    return Kind(mover.name, mark, label, lanes, home, mover)


TREE = Kind("tree", "#", "Tree", (BANK, VERGE), "on the grass")
LAMP = Kind("lamp", "!", "Lamp", (HOMES, BANK, VERGE), "on the grass or by the holes")
KINDS = (
    _moving(Log, "l", "Log", RIVER),
    _moving(LongLog, "g", "Long log", RIVER),
    _moving(SteadyTurtles, "t", "Turtle raft", RIVER),
    _moving(DivingTurtles, "d", "Diving raft", RIVER),
    _moving(Crocodile, "c", "Crocodile", RIVER),
    _moving(Bus, "b", "Bus", ROAD),
    _moving(Racecar, "r", "Racecar", ROAD),
    _moving(Bike, "k", "Bike", ROAD),
    _moving(Bulldozer, "z", "Bulldozer", ROAD),
    _moving(Snake, "s", "Snake", (BANK,)),
    TREE,
    LAMP,
)


def most_movers_in(lane: int) -> int:
    return 5 if lane in RIVER else 8 if lane in ROAD else 3 if lane == BANK else 0


def usual_velocity(lane: int) -> int:
    """Lanes that are not told otherwise run in turn to the left and to the right."""
    speed = (20 if lane in ROAD else 12) + lane % 3 * 2
    return speed if lane % 2 else -speed


def column_of(x: int) -> int:
    return clamp((x - COLUMN_XS[0] + CELL // 2) // CELL, 0, len(COLUMN_XS) - 1)


class Thing(NamedTuple):
    kind: Kind
    x: int
    velocity: int = 0
    """A mover's speed in units a tick, which is negative if it sets off to the left."""

    def as_mover(self, lane: int, speed_percent: int = 100) -> Mover:
        assert self.kind.mover
        heading, speed = 1 if self.velocity > 0 else -1, abs(self.velocity) * speed_percent // 100
        return self.kind.mover(self.x * UNITS_PER_LEVEL_PIXEL, lane * TILE, heading, speed)

    @property
    def start(self) -> int:
        """Where it is first seen. A mover that was placed past the end has come round or turned."""
        return self.as_mover(0).x_at(0) // UNITS_PER_LEVEL_PIXEL if self.kind.mover else self.x

    @property
    def columns(self) -> range:
        """The columns that it starts in. One that starts off the field is in the nearest."""
        start, spread = self.start, (self.kind.width - CELL) // 2
        return range(column_of(start - spread), column_of(start + spread) + 1)

    def overlaps(self, other: "Thing") -> bool:
        """Movers pass trees and lamps, so neither is in the other's way."""
        if bool(self.kind.mover) != bool(other.kind.mover):
            return False
        apart, lap = abs(self.x - other.x), self.kind.lap
        if lap and lap == other.kind.lap:
            apart = min(apart % lap, -apart % lap)
        return 2 * apart < self.kind.width + other.kind.width


class LanePlan(NamedTuple):
    number: int
    velocity: int
    """That of the first mover, or else the one that a new mover will get."""
    things: tuple[Thing, ...] = ()
    """The movers from left to right, then the trees, and then the lamps."""

    @property
    def movers(self) -> list[Thing]:
        return [thing for thing in self.things if thing.kind.mover]

    def all_of(self, kind: Kind) -> list[Thing]:
        return [thing for thing in self.things if thing.kind is kind]

    def holding(self, things: Iterable[Thing]) -> "LanePlan":
        ordered = sorted(things, key=lambda one: (one.kind is LAMP, one.kind is TREE, one.x))
        velocity = ordered[0].velocity if ordered else 0
        return LanePlan(self.number, velocity or self.velocity, tuple(ordered))

    def with_movers(self, movers: Iterable[Thing]) -> "LanePlan":
        return self.holding([*movers, *self.all_of(TREE), *self.all_of(LAMP)])


def spread_out(things: Sequence[Thing], lane: int) -> list[Thing]:
    """The same things at even distances. Those that come round start differently in each lane."""
    if not things:
        return []
    lap = min(thing.kind.lap or 0 for thing in things)
    step = (lap or FIELD_WIDTH) // len(things)
    first = CELL + lane * 170 % (step // 2) if lap else step // 2
    xs = [(first + turn * step) % (lap or FIELD_WIDTH) for turn in range(len(things))]
    if not things[0].kind.mover:
        xs = [COLUMN_XS[column_of(x)] for x in xs]
    return [thing._replace(x=x) for thing, x in zip(things, xs, strict=True)]


def excess_in(lane: LanePlan) -> str | None:
    """The limit that a lane is past, if any, in words."""
    most, movers = most_movers_in(lane.number), lane.movers
    if len(movers) > most:
        return f"a lane {movers[0].kind.home} may have {most} moving things"
    if len(lane.things) - len(movers) > len(COLUMN_XS):
        return f"a lane may have {len(COLUMN_XS)} trees and lamps"
    return None


def excess_among(lanes: Sequence[LanePlan]) -> str | None:
    """The limit that a whole level is past, if any, in words."""
    if sum(len(lane.movers) for lane in lanes) > MOST_MOVERS:
        return f"a level may have {MOST_MOVERS} moving things"
    if sum(len(lane.all_of(LAMP)) for lane in lanes) > MOST_LAMPS:
        return f"a level may have {MOST_LAMPS} lamps"
    return None
