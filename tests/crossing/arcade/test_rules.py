from itertools import pairwise

import pytest

from games.crossing.arcade.blueprint import DESIGNED_LEVELS
from games.crossing.arcade.rules import new_game
from games.crossing.arcade.week import day_of
from games.crossing.events import EventKind
from tests.crossing.arcade.setups import DAYS, put_kid, put_vehicle, quiet
from tests.crossing.setups import DOWN
from tests.playing import play, wait_for

VEHICLES = {"scooter", "bus", "ambulance", "changer"}
PUPILS = {"runner", "dawdler", "pair", "impatient"}


def see_one_over(world, kind="plain"):
    put_kid(world, 151, kind)
    return wait_for(world, EventKind.CROSSED).value


def test_two_weeks_bring_one_new_thing_a_day():
    assert DESIGNED_LEVELS == 10
    assert {day.new for day in DAYS} == VEHICLES | PUPILS | {"rain", "fog"}
    met = {"car", "plain", "clear", "dawn", "dusk", "night"}
    for day in DAYS:
        present = {*day.vehicles, *day.pupils, day.sky}
        assert present - met == {day.new}
        met |= present


@pytest.mark.parametrize(EventKind.LEVEL, range(1, 11))
def test_the_new_thing_shows_itself_at_once(level):
    world = new_game(level, level)
    play(world, 1)
    assert world.day.new in (world.cars[0].kind, world.kids[1].kind, world.day.sky)
    assert len(world.kids) + len(world.to_come) == world.day.kids


def test_each_day_is_busier_and_the_second_weeks_skies_come_round_again():
    days = [day_of(level) for level in range(1, 27)]
    for today, tomorrow in pairwise(days):
        assert tomorrow.car_gap_ticks < today.car_gap_ticks
        assert tomorrow.kids >= today.kids
        assert tomorrow.patience_ticks <= today.patience_ticks
    assert [day.sky for day in days[10:20]] == [day.sky for day in DAYS[5:]] * 2
    assert day_of(100)[-4:] == (58, 16, 60, 60)


def test_rain_slows_feet():
    assert [new_game(1, level).kids[0].speed for level in (2, 3)] == [40, 35]


@pytest.mark.parametrize((EventKind.LEVEL, "ticks"), [(6, 75), (7, 45)])
def test_fog_shortens_the_warning(level, ticks):
    world = new_game(1, level)
    world.next_vehicle = "car"
    wait_for(world, EventKind.HORN)
    assert world.cars[0].nose_y == -ticks * world.cars[0].speed


def test_every_five_safe_crossings_raise_the_multiplier_up_to_five():
    world = quiet()
    points = [see_one_over(world) for _ in range(30)]
    assert points == [100] * 5 + [200] * 5 + [300] * 5 + [400] * 5 + [500] * 10
    assert world.score == sum(points)


def test_a_pair_counts_twice():
    world = quiet()
    assert (see_one_over(world, "pair"), world.streak) == (200, 2)


def test_a_hit_on_a_kid_ends_the_streak_but_a_hit_on_joe_does_not():
    world = quiet(joe_x=762)
    world.streak = 12
    put_vehicle(world, "car", 3, nose_y=400)
    assert play(world, 1) == [EventKind.THROWN]
    assert world.multiplier == 3
    put_kid(world, 762)
    assert wait_for(world, EventKind.MULTIPLIER).value == 1
    assert world.streak == 0


@pytest.mark.parametrize(("count", "points"), [(1, 100), (2, 125), (3, 150), (4, 175)])
def test_kids_who_are_on_the_road_together_each_score_more(count, points):
    world = quiet()
    for _ in range(count):
        play(world, 1, DOWN)
        play(world, 20)
    assert [wait_for(world, EventKind.CROSSED).value for _ in range(count)] == [points] * count


def test_the_bell_rings_ten_seconds_after_its_warning():
    world = quiet()
    wait_for(world, EventKind.HURRY)
    assert world.tick == 35 * 60
    wait_for(world, EventKind.BELL)
    assert world.tick == 45 * 60


@pytest.mark.parametrize(("bell_ticks", EventKind.BONUS), [(7 * 60 + 59, 7 * 50 * 3), (0, 0)])
def test_each_second_before_the_bell_is_worth_fifty_times_the_multiplier(bell_ticks, bonus):
    world = quiet()
    world.kids, world.to_come, world.streak, world.bell_ticks = [], [], 10, bell_ticks
    assert play(world, 1) == ([EventKind.CLEAR, EventKind.BONUS] if bonus else [EventKind.CLEAR])
    assert world.score == world.bonus == bonus


def test_the_next_day_begins_two_seconds_later_with_the_same_hp_and_streak():
    world = quiet()
    world.kids, world.to_come, world.streak, world.lives, world.level = [], [], 7, 4, 10
    assert wait_for(world, EventKind.LEVEL).value == 11
    assert (world.tick, world.lives, world.streak, world.bell_ticks) == (121, 4, 7, 3600)
    assert len(world.kids) + len(world.to_come) == 13


def test_a_pair_that_takes_the_last_hp_loses_the_game():
    world = quiet()
    world.lives = 1
    put_kid(world, 762, "pair")
    put_vehicle(world, "bus", 3, nose_y=400)
    play(world, 1)
    assert (world.lives, world.outcome) == (0, "lost")
