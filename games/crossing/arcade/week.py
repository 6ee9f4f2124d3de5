"""The school's calendar: the designed days, and how the days harden after them."""

from functools import lru_cache

from games.core.clock import seconds
from games.core.workshop.text import built_in
from games.crossing.arcade.blueprint import BLUEPRINT, DESIGNED_LEVELS, day_from
from games.crossing.arcade.day import Day

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
LEAST_CAR_GAP_TICKS = 16
LEAST_PATIENCE_TICKS = seconds(1)


@lru_cache(maxsize=2 * DESIGNED_LEVELS)
def day_of(level: int) -> Day:
    """After the designed days, the last week's skies repeat and each day is busier."""
    if level <= DESIGNED_LEVELS:
        return day_from(built_in(BLUEPRINT, level - 1))
    extra, last, weekday = (
        level - DESIGNED_LEVELS,
        day_of(DESIGNED_LEVELS),
        (level - 1) % len(WEEKDAYS),
    )
    return last._replace(
        name=WEEKDAYS[weekday],
        sky=day_of(DESIGNED_LEVELS - len(WEEKDAYS) + 1 + weekday).sky,
        new=None,
        kids=last.kids + extra // 2,
        car_gap_ticks=max(last.car_gap_ticks - 2 * extra, LEAST_CAR_GAP_TICKS),
        patience_ticks=max(last.patience_ticks - extra * seconds(0.25), LEAST_PATIENCE_TICKS),
    )
