"""Thirty seconds a frog, and what each deed is worth."""

import pytest

from games.core.controls import Way
from games.leap.arcade.rules import new_game
from games.leap.events import EventKind
from games.leap.pieces import Cause
from tests.leap.arcade.setups import HOLE_XS, creek, hop_home, lane, values
from tests.leap.setups import place, put, tap
from tests.playing import kinds, wait, wait_for


def stroll(world, *ways):
    for way in ways:
        tap(world, way)
        wait(world, 5)


def test_a_frog_has_thirty_seconds_and_is_warned_with_eight_left():
    world = creek()
    wait_for(world, EventKind.HURRY)
    assert (world.tick, world.ticks_left) == (22 * 60, 8 * 60)
    assert wait_for(world, EventKind.DEATH).value == Cause.TIME == world.last_cause
    assert (world.tick, world.lives) == (30 * 60, 2)


def test_the_next_frogs_clock_starts_when_it_arrives():
    world = creek()
    wait_for(world, EventKind.DEATH)
    assert world.ticks_left == 1800
    wait_for(world, EventKind.DEATH)
    assert world.tick == 1800 + 24 + 1800


def test_a_player_who_does_nothing_loses_four_frogs_and_the_game():
    world = new_game(1)
    assert values(wait(world, 7300), EventKind.DEATH) == [Cause.TIME] * 4
    assert (world.outcome, world.score) == ("lost", 0)


def test_a_hop_home_on_the_last_tick_counts():
    world = creek()
    wait(world, 1799)
    assert kinds(hop_home(world, 120)) == [EventKind.HOP, EventKind.HOME]
    assert (world.score, world.lives) == (50, 3)


def test_each_new_row_is_worth_ten_points_once_to_each_frog():
    world = creek()
    stroll(world, Way.UP, Way.UP, Way.DOWN, Way.LEFT, Way.UP)
    assert world.score == 20
    wait_for(world, EventKind.DEATH)
    wait(world, 30)
    stroll(world, Way.UP)
    assert world.score == 30


def test_a_deadly_hop_scores_nothing():
    world = creek(lane(672, 1, "bus", 512))
    assert values(tap(world, Way.UP), EventKind.DEATH) == [Cause.BUS]
    assert world.score == 0


@pytest.mark.parametrize(("tick", "points"), [(1, 640), (30, 640), (31, 630), (600, 450)])
def test_a_hole_is_worth_fifty_and_ten_for_each_whole_half_second_left(tick, points):
    world = creek()
    wait(world, tick - 1)
    assert values(hop_home(world, 312), EventKind.HOME) == [points]
    assert (world.score, world.ticks_left, place(world)) == (points, 1800, (512, 720))


def test_a_filled_hole_costs_a_life():
    world = creek()
    hop_home(world, 312)
    assert values(hop_home(world, 312), EventKind.DEATH) == [Cause.FILLED_HOLE]


def test_all_five_holes_are_worth_a_thousand_and_begin_the_next_level():
    world = creek()
    events = [event for x in HOLE_XS for event in hop_home(world, x)]
    assert kinds(events)[-3:] == [EventKind.HOME, EventKind.LEVEL_CLEARED, EventKind.NEXT_LEVEL]
    assert world.score == sum(values(events, EventKind.HOME)) + 1000
    assert (world.level, world.age, world.filled, world.lives) == (2, 0, [], 3)
    assert world.plan == new_game(0, level=2).plan


@pytest.mark.parametrize(("score", "lives"), [(19_980, 3), (19_990, 4), (20_000, 3), (39_990, 3)])
def test_one_extra_life_comes_on_reaching_twenty_thousand(score, lives):
    world = creek()
    world.score = score
    assert (EventKind.LIFE_GAINED in kinds(tap(world, Way.UP))) == (lives == 4)
    assert world.lives == lives


def test_the_last_frog_dies_only_once_when_it_drowns_as_time_runs_out():
    world = creek()
    world.lives = 0
    wait(world, 1799)
    put(world, 512, 384)
    assert kinds(tap(world, Way.UP)) == [EventKind.HOP, EventKind.DEATH, EventKind.LOST]
