"""Crowded Classic levels play as if every mover were asked, and are drawn with fewer."""

import random

import pytest

from games.leap.convoys import worth_drawing
from games.leap.course import CrowdedLane, Lane
from games.leap.gaps import safe_spans
from games.leap.levels import MOVERS, read_level
from games.leap.pieces import LEFTMOST, RIGHTMOST, WIDTH
from tests.leap.setups import RIVER, TREES

RIDES = ("log", "longLog", "turtle")
MIXES = [
    RIDES,
    ("bike",),
    ("bulldozer",),
    ("bus", "racecar", "bike"),
    (*RIDES, "bulldozer"),
    MOVERS,
]


def crowded(chance, names, count):
    """Bunches of movers, on and far off the screen, at places so round that many are tied."""
    bunches = [chance.randrange(-far, far + 1024, 4) for far in (0, 0, 0, 100, 1500, 8000)]
    lines = [
        f"{chance.choice([*names])},{chance.choice(bunches) + chance.randrange(-120, 120, 5)},336,"
        + chance.choice(("true", "false"))
        for _ in range(count)
    ]
    return read_level("\n".join((TREES, RIVER, "tree,700,336", *lines))).course


@pytest.mark.parametrize("names", MIXES, ids=" ".join)
@pytest.mark.parametrize("count", [25, 120])
def test_a_crowded_lane_answers_as_a_plain_one_would(names, count):
    chance = random.Random(count)
    lane = crowded(chance, names, count).lanes[336 * 12]
    plain = Lane(*lane)
    assert isinstance(lane, CrowdedLane)
    for _ in range(300):
        age = chance.randrange(-3, chance.choice((10, 1500, 20_000)))
        beside = chance.choice([*lane.rides, *lane.bulldozers, *lane.vehicles]).x_at(age)
        x = chance.choice((LEFTMOST, RIGHTMOST, chance.randrange(WIDTH), beside, beside + 30))
        x = min(max(x, LEFTMOST - 10), RIGHTMOST + 10)
        assert lane.ride_under(x, age) is plain.ride_under(x, age)
        for question in ("is_solid", "drift", "danger"):
            assert getattr(lane, question)(x, age) == getattr(plain, question)(x, age)


def covered(spans):
    return {x for left, right in spans for x in range(-(-left // 12), right // 12 + 1)}


@pytest.mark.parametrize("names", [RIDES, ("log", "bus", "bulldozer")], ids=" ".join)
def test_the_movers_that_are_left_out_change_neither_the_ground_covered_nor_the_gaps(names):
    course = crowded(random.Random(1), names, 400)
    lane, drawn = course.lanes[336 * 12], worth_drawing(course.movers)
    assert len(drawn) < 200

    def ground(movers, age):
        spans = ((one.x_at(age) - one.width // 2, one.x_at(age) + one.width // 2) for one in movers)
        return covered(spans) & set(range(1024))

    for age in range(0, 9000, 750):
        assert ground(drawn, age) == ground(course.movers, age)
        assert covered(safe_spans(lane, age)) == covered(safe_spans(Lane(*lane), age))


def test_only_a_level_that_is_still_heavy_gets_a_warning():
    piled = read_level(TREES + "\nbus,100,432,true" * 4000)
    assert (len(worth_drawing(piled.course.movers)), piled.warnings) == (1, ())
    scattered = "".join(f"\nbus,100,{100 + y},true" for y in range(401))
    assert read_level(TREES + scattered).warnings == (
        "401 movers must be drawn in each frame, and over 400 may be slow on a phone",
    )
