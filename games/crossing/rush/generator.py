"""Makes a short school day: a theme gives its character, and the level its pressure."""

from games.core.rng import Rng
from games.core.workshop.drafts import Draft
from games.crossing.arcade.blueprint import COLUMNS
from games.crossing.rush.themes import themes_of

TRAFFIC = (25, 38, 52, 64, 74, 82, 90)
"""Vehicles a minute on each level. As in the next two tables, the last holds from then on."""
KIDS = (6, 7, 7, 7, 7, 7, 11)
SPARE_SECONDS = (12, 8, 6, 4, 2, 1)
"""What the bell allows beyond each kid's own seconds."""
MOST_TRAFFIC = 100
KID_SECONDS, DAWDLER_SECONDS = 4, 5
MOST_PATIENCE, LEAST_PATIENCE = 7, 2


def generate(rng: Rng, level: int) -> Draft:
    theme = rng.choice(themes_of(level))
    sky, name = rng.choice(list(theme.names.items()))
    traffic = _at(TRAFFIC, level) * theme.traffic_percent // 100 + rng.between(-4, 4)
    kids = _at(KIDS, level) + rng.below(2)
    rows = (_mix(rng, theme.vehicles), _mix(rng, theme.kids))
    kid_seconds = DAWDLER_SECONDS + (sky == "rain") if "d" in rows[1] else KID_SECONDS
    settings = {
        "sky": sky,
        "traffic": min(traffic, MOST_TRAFFIC),
        "kids": kids,
        "bell": kids * kid_seconds + _at(SPARE_SECONDS, level) + rng.below(4),
        "patience": max(MOST_PATIENCE - level, LEAST_PATIENCE) + rng.below(2),
        "new": theme.star,
    }
    return Draft(name, {key: str(value) for key, value in settings.items()}, rows)


def _at(table: tuple[int, ...], level: int) -> int:
    return table[min(level, len(table)) - 1]


def _mix(rng: Rng, marks: str) -> str:
    """A row of the first mark, with a guest or two. Its ends, which open the day, have none."""
    row = [marks[0]] * COLUMNS
    for guests in (marks, marks[1:] or marks):
        row[rng.between(1, COLUMNS - 2)] = rng.choice(guests)
    return "".join(row)
