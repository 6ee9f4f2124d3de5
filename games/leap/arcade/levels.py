"""Makes a draft into a level that is played. Every Arcade level has Classic's ground."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from games.core.workshop.drafts import Draft
from games.core.workshop.text import built_in
from games.core.world import shared
from games.leap.arcade.blueprint import BLUEPRINT, DESIGNED_LEVELS, is_night, visitors_of
from games.leap.arcade.lane_text import lanes_of
from games.leap.arcade.lanes import BANK, LAMP, RIVER, TREE, VERGE
from games.leap.arcade.pieces import DivingTurtles
from games.leap.course import Course
from games.leap.pieces import AFLOAT_TICKS, HOME_Y, SUNK_TICKS, TILE, WIDTH, Mover, Tile
from games.leap.units import UNITS_PER_LEVEL_PIXEL

FASTER_PERCENT_A_ROUND = 70

NOVELTIES = {
    "fly": "a fly to catch",
    "diver": "diving turtles",
    "stray": "a frog to carry home",
    "snake": "snakes on the bank",
    "lurker": "a crocodile at home",
    "crocodile": "crocodiles to ride",
    "night": "nightfall",
}
"""What the designed levels bring in, one each from the second on."""
GROUND_ROWS = {"tree": (0,), "water": RIVER, "grass": (BANK, VERGE)}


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
    plan = plan_from(built_in(BLUEPRINT, index), 100 + rounds * FASTER_PERCENT_A_ROUND)
    return replace(plan, novelty=dict(enumerate(NOVELTIES, start=2)).get(level))


def plan_from(draft: Draft, speed_percent: int = 100) -> LevelPlan:
    lanes = lanes_of(draft)
    trees = (
        Tile("tree", tree.x * UNITS_PER_LEVEL_PIXEL, lane.number * TILE)
        for lane in lanes
        for tree in lane.all_of(TREE)
    )
    movers = [one.as_mover(lane.number, speed_percent) for lane in lanes for one in lane.movers]
    lamps = tuple(
        Lamp(lamp.x * UNITS_PER_LEVEL_PIXEL, lane.number * TILE)
        for lane in reversed(lanes)  # Digests hold the lamps from the nearest to the furthest.
        for lamp in lane.all_of(LAMP)
    )
    course = course_with(movers, trees)
    return LevelPlan(draft.name, course, None, visitors_of(draft), is_night(draft), lamps)


def course_with(movers: list[Mover], trees: Iterable[Tile] = ()) -> Course:
    """The usual ground, with these things on it."""
    return Course.of((*_ground(), *trees), _with_staggered_dives(movers))


@cache
def _ground() -> tuple[Tile, ...]:
    """The tiles that every level has. Between the five holes the trees stand in pairs."""
    xs = range(0, WIDTH, TILE)
    tiles = [
        Tile(name, x, row * TILE) for name, rows in GROUND_ROWS.items() for row in rows for x in xs
    ]
    return (*tiles, *(Tile("tree", x, HOME_Y) for x in xs if x // TILE % 4 < 2))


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
