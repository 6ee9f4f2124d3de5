"""The designed levels, and their files."""

from copy import deepcopy

import pytest

from games.leap.arcade.blueprint import DESIGNED_LEVELS
from games.leap.arcade.levels import NOVELTIES, arcade_level
from games.leap.arcade.rules import new_game
from games.leap.rules import classic_level
from games.leap.rules import new_game as new_classic_game

LEVELS = range(1, DESIGNED_LEVELS + 1)


def features(plan):
    found = {*plan.visitors, *(mover.name for mover in plan.course.movers)}
    return (found | {"night"} if plan.is_night else found) & set(NOVELTIES)


def test_there_are_ten_levels_each_with_its_own_name_and_lanes():
    assert len({arcade_level(level).name for level in LEVELS}) == 10
    assert len({arcade_level(level).course.movers for level in LEVELS}) == 10


def test_things_come_in_one_at_a_time_and_each_is_announced():
    seen, order = set(), []
    for plan in map(arcade_level, LEVELS):
        assert features(plan) - seen == {plan.novelty} - {None}
        seen |= features(plan)
        order.append(plan.novelty)
    assert order[:8] == [None, "fly", "diver", "stray", "snake", "lurker", "crocodile", "night"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_has_classics_holes_and_lamps_if_it_is_night(level):
    plan = arcade_level(level)
    assert plan.course.holes == classic_level(1).course.holes
    assert bool(plan.lamps) == plan.is_night


@pytest.mark.parametrize("level", LEVELS)
def test_nothing_but_a_patroller_ever_runs_into_its_neighbour(level):
    for lane in arcade_level(level).course.lanes.values():
        movers = [*lane.rides, *lane.bulldozers, *lane.vehicles]
        movers = [mover for mover in movers if mover.name not in ("bike", "snake")]
        for age in (0, 333, 5000):
            for index, one in enumerate(movers):
                for other in movers[:index]:
                    assert abs(one.x_at(age) - other.x_at(age)) >= one.width


@pytest.mark.parametrize(("level", "percent"), [(12, 170), (22, 240), (102, 800)])
def test_the_levels_come_round_again_faster_with_nothing_new(level, percent):
    first, again = arcade_level(2), new_game(1, level).plan
    assert (again.name, again.novelty) == (first.name, None)
    assert [mover.speed for mover in again.course.movers] == [
        mover.speed * percent // 100 for mover in first.course.movers
    ]


def test_there_is_no_level_zero():
    with pytest.raises(ValueError, match="no level 0"):
        new_game(1, level=0)


def test_a_level_is_read_only_when_it_is_reached_and_copies_share_it():
    for reader, start in ((arcade_level, new_game), (classic_level, new_classic_game)):
        reader.cache_clear()
        world = start(1)
        assert deepcopy(world).course is world.course
        assert reader.cache_info().misses == 1
