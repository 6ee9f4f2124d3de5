from itertools import pairwise

import pytest

from games.core.controls import IDLE
from games.crossing import version_1
from games.crossing.events import EventKind
from games.crossing.pieces import FIELD, LANE_XS, Throw
from games.crossing.rules import new_game
from games.crossing.units import UNITS_PER_CM
from tests.crossing.setups import LEFT, UP, put_car, put_kid, quiet
from tests.playing import play


def horns(world, ticks):
    events = ((world.tick, event) for _ in range(ticks) for event in world.step(IDLE))
    return [
        (tick, event.x / UNITS_PER_CM) for tick, event in events if event.kind == EventKind.HORN
    ]


def test_a_car_is_announced_a_second_before_it_enters_and_drives_down_at_300_cm_a_second():
    world = new_game(1)
    [(_, lane_x)] = horns(world, 1)
    car = world.cars[0]
    play(world, 60)
    assert car.nose_y == 0
    play(world, 60)
    assert car.nose_y > 0
    assert [side / UNITS_PER_CM for side in car.box] == [lane_x - 70, 100, 140, 200]


def test_cars_take_any_of_four_lanes_as_the_seed_has_it():
    lanes = [x for _, x in horns(new_game(1), 10_000)]
    assert set(lanes) == {237.5, 412.5, 587.5, 762.5}
    assert min(lanes.count(x) for x in lanes) > len(lanes) / 6
    assert horns(new_game(1), 600) == horns(new_game(1), 600) != horns(new_game(2), 600)


def spacing(world):
    """The least and the most cm from one car's nose to the next one's."""
    ticks = [tick for tick, _ in horns(world, 8000)]
    gaps = [(later - tick) * 5 for tick, later in pairwise(ticks)]
    return min(gaps), max(gaps)


def test_each_level_is_busier_at_the_one_speed_and_cars_stay_over_200_cm_apart():
    worlds = [new_game(1, level) for level in range(1, 10)]
    spacings = [spacing(world) for world in worlds]
    assert (spacings[0], spacings[-1]) == ((330, 410), (205, 215))
    assert all(a[0] > b[0] and a[1] > b[1] for a, b in pairwise(spacings))
    assert {car.speed for world in worlds for car in world.cars} == {5 * UNITS_PER_CM}


@pytest.mark.parametrize("level", [1, 9])
def test_under_version_1_cars_arrive_235_to_275_cm_apart_on_every_level(level):
    world = version_1.new_game(1)
    world.level = level
    assert spacing(world) == (235, 275)


def test_on_level_6_three_cars_are_in_sight_mostly_and_never_more():
    world, counts = new_game(1, 6), []
    play(world, 200)
    for _ in range(5000):
        world.step(IDLE)
        counts.append(sum(car.box.overlaps(FIELD) for car in world.cars))
        assert len(world.cars) <= 5
    assert set(counts) == {2, 3}
    assert counts.count(3) > 2 * counts.count(2)


def test_a_car_stops_for_nothing_and_is_forgotten_only_when_out_of_sight():
    world = quiet(joe_x=420)
    put_kid(world, 400, "stopped")
    car = put_car(world, 412, nose_y=0)
    assert {EventKind.CARRIED, EventKind.THROWN} < {*play(world, 1, UP), *play(world, 138)}
    assert (world.cars, car.nose_y / UNITS_PER_CM) == ([car], 695)
    play(world, 1)
    assert world.cars == []


@pytest.mark.parametrize("x", [150, 325, 500, 675, 850])
def test_joe_and_a_kid_at_his_sign_are_safe_between_two_lanes(x):
    world = quiet(joe_x=x)
    put_kid(world, x + 12, "stopped")
    for lane_x in LANE_XS:
        put_car(world, 0).x = lane_x
    assert play(world, 60) == []


@pytest.mark.parametrize(
    ("x", "nose_y", "is_hit"),
    [
        *[(432, 400, False), (433, 400, True), (567, 400, True), (568, 400, False)],
        *[(500, 385, False), (500, 386, True), (500, 604, True), (500, 605, False)],
    ],
)
def test_a_kid_is_hit_by_any_part_of_a_car_but_not_by_a_graze(x, nose_y, is_hit):
    world = quiet()
    put_kid(world, x, "stopped")
    put_car(world, 500, nose_y)
    assert (EventKind.CARRIED in play(world, 1)) == is_hit


def test_a_kid_who_is_hit_goes_off_with_the_car_and_costs_one_hp_and_no_points():
    world = quiet()
    world.score = 300
    kid, car = put_kid(world, 502), put_car(world, 500, nose_y=390)
    assert play(world, 21) == [EventKind.CARRIED]
    assert (kid.state, kid.x / UNITS_PER_CM, kid.y / UNITS_PER_CM, car.nose_y / UNITS_PER_CM) == (
        "carried",
        500,
        500,
        495,
    )
    assert world.leavers == [kid]
    assert play(world, 60) == []
    assert (world.leavers, len(world.kids), world.lives, world.score) == ([], 3, 9, 300)


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("offset", "penalty"), [(1, 8), (17, 8), (18, 6), (35, 6), (36, 4), (53, 4), (54, 2), (71, 2)]
)
def test_joe_is_thrown_to_the_nearer_side_and_pays_once_by_how_near_the_centre_he_was(
    side, offset, penalty
):
    world = quiet(joe_x=500 + side * offset)
    world.score = 100
    put_car(world, 500)
    assert [(event.kind, event.value) for event in world.step(IDLE)] == [
        (EventKind.THROWN, penalty)
    ]
    assert play(world, 60) == [EventKind.LAND]
    assert (world.score, world.lives, world.joe.x / UNITS_PER_CM) == (
        100 - penalty,
        10,
        500 + side * 87.5,
    )


@pytest.mark.parametrize("x", [428, 572])
def test_a_car_that_only_grazes_joe_misses_him(x):
    world = quiet(joe_x=x)
    put_car(world, 500)
    assert play(world, 60) == []


def test_a_throw_takes_half_a_second_and_cannot_be_steered():
    world = quiet(joe_x=500)
    put_car(world, 500)
    play(world, 1)
    assert world.joe.throw == Throw(500 * UNITS_PER_CM, 587.5 * UNITS_PER_CM, began_at=1)
    play(world, 15, LEFT)
    assert (world.joe.x / UNITS_PER_CM, world.joe.dx) == (543.75, 0)
    assert play(world, 14, LEFT) == []
    assert play(world, 1, LEFT) == [EventKind.LAND]


def test_the_score_stops_at_0():
    world = quiet(joe_x=500)
    world.score = 6
    put_car(world, 500)
    play(world, 1)
    assert world.score == 0
