from copy import deepcopy

import pytest

from games.crossing.arcade import rules as arcade
from games.crossing.events import EventKind
from games.crossing.gaps import ticks_to_gap
from games.crossing.pieces import LANE_WIDTH, LANE_XS
from games.crossing.rules import new_game
from games.crossing.view import SKIES
from tests.crossing.setups import put_car, put_kid, quiet
from tests.playing import play


def is_hit(world, lane_x):
    """Whether the first kid would be hit, if it set off over the lane now."""
    world = deepcopy(world)
    kid = world.kids[0]
    world.kids, kid.x, kid.state = [kid], lane_x + LANE_WIDTH // 2, "walking"
    return EventKind.CARRIED in play(world, LANE_WIDTH // kid.speed)


@pytest.mark.parametrize("new_world", [new_game, arcade.new_game])
def test_a_lane_is_shown_as_safe_exactly_when_a_kid_would_get_over_it(new_world):
    world, answers = new_world(3, 9), set()
    for _ in range(60):
        play(world, 13)
        for lane_x in LANE_XS:
            must_wait = ticks_to_gap(lane_x, world.cars, world.kids[:1]) > 0
            assert must_wait == is_hit(world, lane_x)
            answers.add(must_wait)
    assert answers == {True, False}


def test_the_wait_lasts_until_the_second_of_two_close_cars_has_passed():
    world, lane_x = quiet(), LANE_XS[1]
    kids = [put_kid(world, 500, "stopped")]
    for nose_y in (300, 50):
        put_car(world, 0, nose_y).x = lane_x
    play(world, ticks_to_gap(lane_x, world.cars, kids) - 1)
    assert is_hit(world, lane_x)
    play(world, 1)
    assert not is_hit(world, lane_x)


def test_each_level_of_classic_has_a_light_of_its_own():
    assert len(set(SKIES)) == 9
