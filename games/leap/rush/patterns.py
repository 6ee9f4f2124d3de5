"""The patterns that Rush lays on the river and on the road. They are part of its rules.

Movers of one length and velocity keep their distances, so a formation holds for a whole level.
`heat` is how hard the level is, from 0. Each pattern lists its lanes from the far side to the near.
A river has at most 24 movers and so has a road, which leaves two of a level's fifty for snakes.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.core.rng import Rng
from games.leap.arcade.blueprint import KINDS_BY_MARK
from games.leap.arcade.lanes import FIELD_WIDTH, Thing

NOSE_TO_TAIL = 54
"""How far apart the vehicles of a convoy are, in level pixels."""

Lanes = list[list[Thing]]


class Pattern(NamedTuple):
    lay: Callable[[Rng, int], Lanes]
    least_heat: int
    words: tuple[str, ...]
    """A level's name is a word of its river's and a word of its road's."""


def stream(marks: str, velocity: int, phase: int, beat: Sequence[int] = (0,)) -> list[Thing]:
    """A group for each mark, evenly spread round the lap. `beat` gives the places in a group."""
    lap = KINDS_BY_MARK[marks[0]].lap
    assert lap
    return [
        Thing(KINDS_BY_MARK[mark], (phase + turn * lap // len(marks) + offset) % lap, velocity)
        for turn, mark in enumerate(marks)
        for offset in beat
    ]


def _phase(rng: Rng) -> int:
    return rng.below(FIELD_WIDTH)


def _current(rng: Rng, heat: int) -> int:
    return 11 + 3 * heat + rng.below(3)


def _logs(heat: int) -> str:
    return "llll" if heat < 4 else "lll"


def _long_logs(heat: int) -> str:
    return "gggg" if heat < 1 else "ggg" if heat < 4 else "gcg"


def _rafts(heat: int) -> str:
    return ("tttt", "tttt", "tdtt", "tdtd", "tdt")[heat] if heat < 5 else "dtd"


def _weave(rng: Rng, heat: int) -> Lanes:
    """Logs go one way, and turtles the other."""
    speed, phase = _current(rng, heat), _phase(rng)
    return [
        stream(_rafts(heat), -speed - 2, phase + 97 * row)
        if row % 2
        else stream(_long_logs(heat), speed, phase + 80 * row)
        for row in range(6)
    ]


def _herringbone(rng: Rng, heat: int) -> Lanes:
    """Two flights of three steps pass each other."""
    speed, phase, step = _current(rng, heat), _phase(rng), 56 + 8 * min(heat, 5)
    far = _long_logs(heat) if heat < 2 else _logs(heat)
    near = _rafts(heat) if heat < 2 else rng.choice((far, _rafts(heat)))
    return [
        stream(far, speed, phase + step * row)
        if row < 3
        else stream(near, -speed, phase + step * (5 - row))
        for row in range(6)
    ]


def _ferries(rng: Rng, heat: int) -> Lanes:
    """Rides go two abreast."""
    speed, phase = _current(rng, heat), _phase(rng)
    outer, inner = rng.choice(((_long_logs, _rafts), (_rafts, _long_logs), (_long_logs, _logs)))
    return [
        stream(inner(heat), -speed - 3, phase + 150)
        if row // 2 == 1
        else stream(outer(heat), speed, phase)
        for row in range(6)
    ]


def _rapids(rng: Rng, heat: int) -> Lanes:
    """Logs go in pairs, fastest in midstream, between two slow lanes of long ones."""
    speed, phase = _current(rng, heat), _phase(rng)
    pairs = [
        stream("ll", way * (speed + haste), phase + 20 * haste, (0, 150))
        for way, haste in ((-1, 0), (1, 6), (1, 6), (-1, 0))
    ]
    return [stream("ggg", speed - 3, phase), *pairs, stream("ggg", speed - 3, phase)]


def _shoal(rng: Rng, heat: int) -> Lanes:
    """Turtles swim in an arrowhead, and a lane of logs comes the other way."""
    speed, phase = _current(rng, heat), _phase(rng)
    rafts = _rafts(heat)
    steady = "t" * len(rafts)
    arrow = [
        stream(steady if row % 2 else rafts, -speed, phase + 72 * abs(row - 2)) for row in range(5)
    ]
    return [*arrow, stream(_long_logs(heat), speed, phase)]


def _swamp(rng: Rng, heat: int) -> Lanes:
    """Crocodiles lie among long logs, on a slant."""
    speed, phase = _current(rng, heat) - 2, _phase(rng)
    marks = "cgg" if heat < 5 else "ccg"
    return [stream(marks, -speed if row % 2 else speed, phase + 209 * row) for row in range(6)]


def _pace(rng: Rng, heat: int) -> int:
    return 16 + 5 * heat + rng.below(4)


def _buses(heat: int) -> str:
    return "bb" if heat < 1 else "bbb" if heat < 6 else "bbbb"


def _convoy(length: int) -> range:
    return range(0, length * NOSE_TO_TAIL, NOSE_TO_TAIL)


def _stairs(rng: Rng, heat: int) -> Lanes:
    """Each lane is one step behind the last, so that a gap opens just as a bold frog comes."""
    speed, phase, step = _pace(rng, heat), _phase(rng), rng.choice((54, 72))
    marks, beat = ("bbb", _convoy(1)) if heat < 2 else ("bb", _convoy(2))
    return [stream(marks, speed + 2 * heat, phase + step * row, beat) for row in range(5)]


def _arrows(rng: Rng, heat: int) -> Lanes:
    """The traffic flies like geese."""
    speed, phase = _pace(rng, heat), _phase(rng)
    marks, speed = ("bbb", speed) if heat < 3 else ("rr", speed + 10)
    return [stream(marks, -speed, phase + 48 * abs(row - 2)) for row in range(5)]


def _highway(rng: Rng, heat: int) -> Lanes:
    """Two streams go opposite ways, with bulldozers at work between them."""
    speed, phase, marks = _pace(rng, heat), _phase(rng), _buses(heat)
    return [
        stream("zzzz", 8 + heat, phase)
        if row == 2
        else stream(marks, speed if row < 2 else -speed, phase - 60 * abs(row - 2))
        for row in range(5)
    ]


def _convoys(rng: Rng, heat: int) -> Lanes:
    """Long convoys go one way, and something else slips between them."""
    speed, phase = _pace(rng, heat), _phase(rng)
    between = stream("bb", -speed - 4, phase) if heat < 2 else stream("rr", -speed - 20, phase)
    beat = _convoy(2 if heat < 1 else 3)
    return [
        between if row % 2 else stream("bb", speed, phase + 134 * row, beat) for row in range(5)
    ]


def _speedway(rng: Rng, heat: int) -> Lanes:
    """Racecars have the middle of the road, and pairs of buses its sides."""
    speed, phase = _pace(rng, heat), _phase(rng)
    side = stream("bb", speed, phase, _convoy(2))
    track = [stream("rr", -speed - 24, phase - 80 * row) for row in range(3)]
    return [side, *track, side]


def _rally(rng: Rng, heat: int) -> Lanes:
    """Bikes cross one another like scissors, between lanes of buses."""
    speed, phase, inset = _pace(rng, heat), _phase(rng), rng.between(100, 300)
    bikes = [Thing(KINDS_BY_MARK["k"], x, speed) for x in (inset, inset + FIELD_WIDTH // 2)]
    facing = [Thing(bike.kind, FIELD_WIDTH - bike.x, -speed) for bike in bikes]
    buses = [stream(_buses(heat), way * speed, phase) for way in (1, -1)]
    return [buses[0], bikes, buses[1], facing, buses[0]]


RIVERS = (
    Pattern(_weave, 0, ("Willow", "Reed", "Otter", "Heron")),
    Pattern(_herringbone, 0, ("Zigzag", "Herring", "Ladder")),
    Pattern(_ferries, 0, ("Ferry", "Twin", "Barge")),
    Pattern(_shoal, 0, ("Turtle", "Shell", "Terrapin")),
    Pattern(_rapids, 1, ("Timber", "Sawmill", "Torrent")),
    Pattern(_swamp, 3, ("Gator", "Bayou", "Snapper")),
)
ROADS = (
    Pattern(_stairs, 0, ("Steps", "Stairs", "Terrace")),
    Pattern(_arrows, 0, ("Point", "Arrow", "Flight")),
    Pattern(_highway, 0, ("Highway", "Bypass", "Works")),
    Pattern(_convoys, 0, ("Convoy", "Parade", "Caravan")),
    Pattern(_rally, 1, ("Rally", "Circus", "Shuttle")),
    Pattern(_speedway, 2, ("Speedway", "Sprint", "Circuit")),
)
