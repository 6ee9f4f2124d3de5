"""Makes a Rush level from a pattern of the river and one of the road. It is part of the rules."""

from collections.abc import Sequence

from games.core.rng import Rng
from games.core.workshop.drafts import Draft
from games.leap.arcade.blueprint import KINDS_BY_MARK
from games.leap.arcade.lane_text import LANE_KEYS, write_lane
from games.leap.arcade.lanes import (
    BANK,
    COLUMN_XS,
    FIELD_WIDTH,
    LAMP,
    RIVER,
    ROAD,
    VERGE,
    LanePlan,
    Thing,
    usual_velocity,
)
from games.leap.rush.patterns import RIVERS, ROADS, Lanes, Pattern

MOST_HEAT = 7
STRAY_HEAT, SNAKE_HEAT, NIGHT_HEAT, LURKER_HEAT, TWO_SNAKES_HEAT = 1, 3, 3, 4, 6
"""The least heat at which each of these may come."""


def generate(rng: Rng, level: int) -> Draft:
    """No level has trees, so that a view draws the ground once for the whole run."""
    heat = min(level - 1, MOST_HEAT)
    river, road = _pattern(rng, RIVERS, heat), _pattern(rng, ROADS, heat)
    is_night = heat >= NIGHT_HEAT and rng.below(4) == 0
    rides, traffic = (_either_way(rng, each.lay(rng, heat)) for each in (river, road))
    lanes = dict(zip((*RIVER, BANK, *ROAD), (*rides, _snakes(rng, heat), *traffic), strict=True))
    if is_night:
        lanes[BANK] += _lamps((3, 8))
        lanes[VERGE] = _lamps((6,))
    settings = {
        LANE_KEYS[number]: write_lane(LanePlan(number, usual_velocity(number)).holding(things))
        for number, things in lanes.items()
        if things
    }
    if is_night:
        settings["night"] = "yes"
    settings["visitors"] = _visitors(rides, heat)
    first_word = "Moonlit" if is_night else rng.choice(river.words)
    return Draft(f"{first_word} {rng.choice(road.words)}", settings)


def _pattern(rng: Rng, patterns: Sequence[Pattern], heat: int) -> Pattern:
    return rng.choice([pattern for pattern in patterns if pattern.least_heat <= heat])


def _either_way(rng: Rng, lanes: Lanes) -> Lanes:
    """The lanes as they are, or as a mirror would show them."""
    if rng.below(2):
        return lanes
    return [
        [
            Thing(kind, (FIELD_WIDTH - x) % (kind.lap or FIELD_WIDTH), -velocity)
            for kind, x, velocity in lane
        ]
        for lane in lanes
    ]


def _lamps(columns: Sequence[int]) -> list[Thing]:
    """A lamp at each of these distances to each side of the middle column."""
    middle = len(COLUMN_XS) // 2
    return [Thing(LAMP, COLUMN_XS[middle + way * column]) for column in columns for way in (-1, 1)]


def _snakes(rng: Rng, heat: int) -> list[Thing]:
    if heat < SNAKE_HEAT or rng.below(3) == 0:
        return []
    snake, x, speed = KINDS_BY_MARK["s"], rng.between(100, 300), 8 + 2 * heat
    pair = [Thing(snake, x, speed), Thing(snake, FIELD_WIDTH - x, -speed)]
    return pair if heat >= TWO_SNAKES_HEAT else [rng.choice(pair)]


def _visitors(rides: Lanes, heat: int) -> str:
    has_log = any(ride.kind.mark in "lg" for lane in rides for ride in lane)
    invited = {"fly": True, "stray": has_log and heat >= STRAY_HEAT, "lurker": heat >= LURKER_HEAT}
    return " ".join(visitor for visitor, comes in invited.items() if comes)
