"""Reads Arcade's levels, which all have Classic's ground. A file holds lines such as these:

    name Lamplight                  what the level is called
    new night                       what it brings in, if anything: one of NOVELTIES
    visitors fly stray lurker       who comes and goes
    night                           it is dark
    lamps 672 128 512 896           street lamps: a y, and then each x
    trees 384 240 768               trees to hop round, likewise
    lane 96 +14 longLog 100 450 crocodile 900

A lane has a y, a speed in units a tick (+ is rightwards), and then each kind with its places.
Places are centres, in pixels. A line that starts with # is a comment.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from games.core.assets import read_asset
from games.core.errors import quoted
from games.core.levels import LevelError
from games.core.world import shared
from games.leap.arcade.pieces import Crocodile, Divers, Floaters, Snake
from games.leap.course import Course
from games.leap.levels import MOVERS
from games.leap.pieces import AFLOAT_TICKS, HOME_Y, PIXEL, SUNK_TICKS, TILE, WIDTH, Mover, Tile

STAGES = 10
FASTER_PERCENT_A_ROUND = 70

KINDS = MOVERS | {kind.name: kind for kind in (Floaters, Divers, Snake, Crocodile)}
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
class Stage:
    name: str
    course: Course
    novelty: str | None = None
    """What no earlier level has had, as a key of NOVELTIES."""
    visitors: tuple[str, ...] = ()
    is_night: bool = False
    lamps: tuple[Lamp, ...] = ()


@lru_cache(maxsize=STAGES)
def stage_of(level: int) -> Stage:
    """After the last designed level they all come round again, faster each time."""
    if level < 1:
        raise ValueError(f"levels are numbered from 1, so there is no level {level}")
    rounds, index = divmod(level - 1, STAGES)
    text = read_asset(f"levels/leap/arcade/{index + 1:02}.txt")
    stage = read_stage(text, 100 + rounds * FASTER_PERCENT_A_ROUND)
    return replace(stage, novelty=None) if rounds else stage


def read_stage(text: str, speed_percent: int = 100) -> Stage:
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
                    lamps += [Lamp(_units(x), _units(y)) for x in xs]
                case ["trees", y, *xs]:
                    tiles += [Tile("tree", _units(x), _units(y)) for x in xs]
                case ["lane", y, speed, kind, *words] if kind in KINDS:
                    movers += _lane(_units(y), int(speed), speed_percent, [kind, *words])
                case _:
                    raise LevelError(f"cannot make sense of {quoted(row)}", line)
        except ValueError:
            raise LevelError(f"a whole number is missing in {quoted(row)}", line) from None
    if not name:
        raise LevelError("the level has no name")
    course = Course.of(tiles, _out_of_step(movers))
    return Stage(name, course, novelty, tuple(visitors), is_night, tuple(lamps))


def _units(pixels: str) -> int:
    return int(pixels) * PIXEL


def _ground() -> list[Tile]:
    """Between the five holes the trees stand in pairs."""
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
            movers.append(kind(_units(word), y, heading, speed))
    return movers


def _out_of_step(movers: list[Mover]) -> list[Mover]:
    """The divers of a level share the cycle out evenly."""
    divers = [mover for mover in movers if isinstance(mover, Divers)]
    cycle = AFLOAT_TICKS + SUNK_TICKS
    return [
        replace(mover, lead_ticks=cycle * divers.index(mover) // len(divers))
        if isinstance(mover, Divers)
        else mover
        for mover in movers
    ]
