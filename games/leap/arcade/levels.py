"""Reads Arcade's levels, which all have Classic's ground. A file holds lines such as these:

    name Lamplight                  what the level is called
    new night                       what it brings in, if anything: one of NOVELTIES
    visitors fly stray lurker       who comes and goes
    night                           it is dark
    lamps 672 128 512 896           street lamps: a y, and then each x
    trees 384 240 768               trees to hop round, likewise
    lane 96 +14 longLog 100 450 crocodile 900

A lane has a y, a speed in units a tick (+ is rightwards), and then each kind with its places.
Places are centres, in level pixels. A line that starts with # is a comment.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from games.core.assets import read_asset
from games.core.errors import quoted
from games.core.levels import LevelError
from games.core.world import shared
from games.leap.arcade.pieces import Crocodile, DivingTurtles, Snake, SteadyTurtles
from games.leap.course import Course
from games.leap.levels import MOVERS
from games.leap.pieces import AFLOAT_TICKS, HOME_Y, SUNK_TICKS, TILE, WIDTH, Mover, Tile
from games.leap.units import UNITS_PER_LEVEL_PIXEL

DESIGNED_LEVELS = 10
FASTER_PERCENT_A_ROUND = 70

KINDS = MOVERS | {kind.name: kind for kind in (SteadyTurtles, DivingTurtles, Snake, Crocodile)}
VISITORS = ("fly", "stray", "lurker")
NOVELTIES = {
    "fly": "a fly to catch",
    "diver": "diving turtles",
    "stray": "a frog to carry home",
    "snake": "snakes on the bank",
    "lurker": "a crocodile at home",
    "crocodile": "crocodiles to ride",
    "night": "nightfall",
}
GROUND_ROWS = {"tree": (0,), "water": (2, 3, 4, 5, 6, 7), "grass": (8, 14)}


class Lamp(NamedTuple):
    """A street lamp, which is in nobody's way."""

    x: int
    y: int


@shared
@dataclass(frozen=True)
class LevelPlan:
    name: str
    course: Course
    novelty: str | None = None
    """What no earlier level has had, as a key of NOVELTIES."""
    visitors: tuple[str, ...] = ()
    is_night: bool = False
    lamps: tuple[Lamp, ...] = ()


@lru_cache(maxsize=DESIGNED_LEVELS)
def arcade_level(level: int) -> LevelPlan:
    """The plan of a level, from 1. After the last designed one they repeat, faster each round."""
    if level < 1:
        raise ValueError(f"levels are numbered from 1, so there is no level {level}")
    rounds, index = divmod(level - 1, DESIGNED_LEVELS)
    text = read_asset(f"levels/leap/arcade/{index + 1:02}.txt")
    plan = read_level(text, 100 + rounds * FASTER_PERCENT_A_ROUND)
    return replace(plan, novelty=None) if rounds else plan


def read_level(text: str, speed_percent: int = 100) -> LevelPlan:
    name, novelty, visitors, is_night = "", None, [], False
    tiles, movers, lamps = _ground(), list[Mover](), list[Lamp]()
    for line, row in enumerate(text.splitlines(), start=1):
        if row.startswith("#") or not row.strip():
            continue
        try:
            match row.split():
                case ["name", *words]:
                    name = " ".join(words)
                case ["new", word] if word in NOVELTIES:
                    novelty = word
                case ["visitors", *words] if all(word in VISITORS for word in words):
                    visitors = words
                case ["night"]:
                    is_night = True
                case ["lamps", y, *xs]:
                    lamps += [Lamp(_read_units(x), _read_units(y)) for x in xs]
                case ["trees", y, *xs]:
                    tiles += [Tile("tree", _read_units(x), _read_units(y)) for x in xs]
                case ["lane", y, speed, kind, *words] if kind in KINDS:
                    movers += _lane(_read_units(y), int(speed), speed_percent, [kind, *words])
                case _:
                    raise LevelError(f"cannot make sense of {quoted(row)}", line)
        except ValueError:
            raise LevelError(f"a whole number is missing in {quoted(row)}", line) from None
    if not name:
        raise LevelError("the level has no name")
    course = Course.of(tiles, _with_staggered_dives(movers))
    return LevelPlan(name, course, novelty, tuple(visitors), is_night, tuple(lamps))


def _read_units(pixels: str) -> int:
    return int(pixels) * UNITS_PER_LEVEL_PIXEL


def _ground() -> list[Tile]:
    """The tiles that every level has. Between the five holes the trees stand in pairs."""
    xs = range(0, WIDTH, TILE)
    tiles = [
        Tile(name, x, row * TILE) for name, rows in GROUND_ROWS.items() for row in rows for x in xs
    ]
    return tiles + [Tile("tree", x, HOME_Y) for x in xs if x // TILE % 4 < 2]


def _lane(y: int, velocity: int, speed_percent: int, words: list[str]) -> list[Mover]:
    heading, speed = 1 if velocity > 0 else -1, abs(velocity) * speed_percent // 100
    movers: list[Mover] = []
    for word in words:
        if word in KINDS:
            kind = KINDS[word]
        else:
            movers.append(kind(_read_units(word), y, heading, speed))
    return movers


def _with_staggered_dives(movers: list[Mover]) -> list[Mover]:
    """The same movers, with the diving turtles spread evenly over their cycle."""
    divers = [mover for mover in movers if isinstance(mover, DivingTurtles)]
    cycle = AFLOAT_TICKS + SUNK_TICKS
    return [
        replace(mover, lead_ticks=cycle * divers.index(mover) // len(divers))
        if isinstance(mover, DivingTurtles)
        else mover
        for mover in movers
    ]
