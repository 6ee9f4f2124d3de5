from itertools import combinations, groupby

import pytest

from games.core.controls import IDLE
from games.crossing.arcade.pieces import LINE_SLACK, LINE_XS, PAIR_RADIUS, PUPIL_SPEEDS
from games.crossing.arcade.rules import new_game
from games.crossing.arcade.week import day_of
from games.crossing.events import EventKind
from games.crossing.pieces import LANE_WIDTH, LANE_XS
from games.crossing.units import UNITS_PER_CM
from tests.crossing.arcade.setups import put_kid, put_vehicle, quiet
from tests.playing import play

RAINY_DAY = day_of(9)
BUSY_DAYS = pytest.mark.parametrize(
    (EventKind.LEVEL, "seed"), [(level, seed) for level in (10, 17, 42, 99) for seed in range(3)]
)


def traffic_only(level, seed):
    world = new_game(seed, level)
    world.bell_ticks = 10**9
    for kid in world.kids:
        kid.kind = "plain"
    return world


@pytest.mark.parametrize(
    ("kind", "speed", "length"),
    [
        ("car", 5, 200),
        ("scooter", 7, 110),
        ("bus", 4, 330),
        ("ambulance", 10, 230),
        ("changer", 5, 200),
    ],
)
def test_each_vehicle_has_its_speed_and_size_and_knows_when_it_will_pass(kind, speed, length):
    world = quiet()
    car = put_vehicle(world, kind, 1)
    assert (car.speed, car.length) == (speed * UNITS_PER_CM, length * UNITS_PER_CM)
    foretold = list(range(car.ticks_to_crossing, car.ticks_to_pass + 1))
    assert [t for t in range(1, 400) if not world.step(IDLE) and car.is_on_crossing] == foretold


@pytest.mark.parametrize(("lane", "side"), [(0, -1), (3, 1)])
def test_a_changer_signals_from_its_horn_until_it_is_in_the_next_lane(lane, side):
    world = quiet()
    car = put_vehicle(world, "changer", lane)
    while car.nose_y <= 0:
        assert (car.signal, car.x) == (side, LANE_XS[lane - side])
        play(world, 1)
    play(world, 56)
    assert (car.signal, car.x, car.is_on_crossing) == (0, LANE_XS[lane], False)


@BUSY_DAYS
def test_traffic_keeps_off_the_lines_is_announced_and_leaves_gaps_in_every_lane(level, seed):
    world, busy = traffic_only(level, seed), {lane_x: [] for lane_x in LANE_XS}
    for _ in range(2500):
        for event in world.step(IDLE):
            assert event.kind == EventKind.HORN
            assert world.cars[-1].ticks_to_crossing > 120
            assert world.cars[-1].nose_y <= -45 * world.cars[-1].speed
        passing = [car for car in world.cars if car.is_on_crossing]
        for car in passing:
            nearest = min(abs(car.x - line_x) for line_x in LINE_XS)
            assert nearest >= car.hit_distance(PAIR_RADIUS) + LINE_SLACK
        for lane_x, ticks in busy.items():
            ticks.append(any(car.x == lane_x for car in passing))
        if world.tick % 8 == 0:
            boxes = [car.box for car in world.cars]
            assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    for ticks in busy.values():
        assert sum(ticks) > 200
        since_gap = 0
        for is_busy, run in groupby(ticks):
            length = len(list(run))
            since_gap = 0 if not is_busy and length >= 120 else since_gap + length
            assert not is_busy or since_gap <= 180


@BUSY_DAYS
@pytest.mark.parametrize("kind", ["dawdler", "pair"])
def test_the_slowest_and_widest_get_over_in_rain_by_waiting_for_empty_lanes(level, seed, kind):
    """A kid sets off from a line only if nothing that is announced would hit it."""
    world = traffic_only(level, seed)
    play(world, 400)
    speed = RAINY_DAY.speed_of(kind)
    assert RAINY_DAY.speed_of("dawdler") == min(map(RAINY_DAY.speed_of, PUPIL_SPEEDS))
    kid = put_kid(world, 850, kind, "stopped")
    kid.speed = speed
    for line_x in LINE_XS:
        came_at = world.tick
        while any(
            car.to_x == line_x - LANE_WIDTH // 2
            and car.ticks_to_pass > 0
            and car.ticks_to_crossing <= 120
            for car in world.cars
        ):
            play(world, 1)
            assert world.tick - came_at <= 300
        kid.state = "walking"
        while kid.state == "walking" and kid.x > line_x - LANE_WIDTH:
            play(world, 1)
        if kid.state == "walking":
            kid.state = "stopped"
    assert (kid.state, world.lives) == ("crossed", 5)
