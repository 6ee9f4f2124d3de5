import pytest

from games.core.controls import Controls, Way
from games.crossing.events import EventKind
from games.crossing.rules import new_game
from games.crossing.units import UNITS_PER_CM
from tests.crossing.setups import DOWN, LEFT, RIGHT, UP, places, put_car, put_kid, quiet
from tests.playing import play


def test_joe_and_three_kids_start_on_the_right_pavement_with_the_first_in_his_reach():
    world = new_game(1)
    assert places([world.joe, *world.kids]) == [865, 907, 949, 991]
    assert world.target is world.kids[0]
    assert (world.lives, world.level, world.score) == (10, 1, 0)


@pytest.mark.parametrize(("keys", "after_a_second", "end"), [(LEFT, 260, 27), (RIGHT, 740, 973)])
def test_joe_walks_240_cm_a_second_as_far_as_the_edge(keys, after_a_second, end):
    world = quiet(joe_x=500)
    play(world, 60, keys)
    assert (world.joe.x / UNITS_PER_CM, world.joe.facing) == (after_a_second, keys.held)
    play(world, 100, keys)
    assert (world.joe.x / UNITS_PER_CM, world.joe.dx) == (end, 0)


def test_kids_wait_until_they_are_sent():
    world = quiet()
    assert play(world, 200) == []
    assert places(world.kids) == [907, 949, 991]


def test_down_sends_one_kid_who_walks_120_cm_a_second():
    world = quiet()
    assert play(world, 1, DOWN) + play(world, 59) == [EventKind.GO, EventKind.SENT]
    assert (world.kids[0].x / UNITS_PER_CM, world.kids[0].state) == (787, "walking")
    assert (world.joe.order, world.joe.ordered_at) == ("go", 1)


def test_the_queue_shuffles_up_by_itself_and_no_further_even_past_the_sign():
    world = quiet(joe_x=930)
    play(world, 1, DOWN)
    play(world, 1)
    assert [kid.state for kid in world.kids] == ["walking", "shuffling", "shuffling"]
    world.joe.is_sign_up = True
    play(world, 100)
    assert places(world.kids[1:]) == [907, 949]
    assert [(kid.state, kid.changed_at) for kid in world.kids[1:]] == [("queuing", 22)] * 2


def test_up_stops_a_kid_until_it_is_sent_again():
    world = quiet(joe_x=540)
    kid = put_kid(world, 500)
    assert play(world, 1, UP) + play(world, 50) == [EventKind.STOP, EventKind.HALT]
    assert (kid.x / UNITS_PER_CM, kid.state) == (500, "stopped")
    assert play(world, 1, DOWN) == [EventKind.GO, EventKind.SENT]
    assert kid.x / UNITS_PER_CM == 498


@pytest.mark.parametrize(("x", "obeys"), [(439, False), (440, True), (560, True), (561, False)])
def test_an_order_reaches_60_cm_to_either_side(x, obeys):
    world = quiet(joe_x=500)
    kid = put_kid(world, x, "stopped")
    assert (world.target is kid) == obeys
    assert (EventKind.SENT in play(world, 1, DOWN)) == obeys


@pytest.mark.parametrize(
    ("joe_x", "states"), [(510, ["walking", "stopped"]), (540, ["stopped", "walking"])]
)
def test_an_order_goes_to_the_nearest_kid_alone(joe_x, states):
    world = quiet(joe_x)
    kids = [put_kid(world, 500, "stopped"), put_kid(world, 550, "stopped")]
    play(world, 1, DOWN)
    play(world, 3)
    assert [kid.state for kid in kids] == states


def test_one_tap_sends_one_kid_though_another_becomes_the_nearest_at_once():
    world = quiet(joe_x=927)
    assert play(world, 1, DOWN) + play(world, 20) == [EventKind.GO, EventKind.SENT]


def test_an_order_beside_the_queue_goes_to_its_head():
    world = quiet(joe_x=949)
    assert world.target is world.kids[0]


@pytest.mark.parametrize(("x", "state"), [(584, "stopped"), (586, "walking")])
def test_an_order_that_comes_a_fifth_of_a_second_early_is_still_obeyed(x, state):
    world = quiet(joe_x=500)
    kid = put_kid(world, x)
    play(world, 1, UP)
    play(world, 20)
    assert kid.state == state


def test_joe_can_give_an_order_from_the_air():
    world = quiet(joe_x=470)
    put_kid(world, 500, "stopped")
    put_car(world, 412)
    assert play(world, 2) + play(world, 1, DOWN) == [EventKind.THROWN, EventKind.GO, EventKind.SENT]


def test_a_kid_who_walks_up_to_the_raised_sign_stops_just_short_of_it():
    world = quiet(joe_x=500)
    gone_by, coming = put_kid(world, 430), put_kid(world, 700)
    assert play(world, 1, UP) + play(world, 120) == [EventKind.STOP, EventKind.HALT]
    assert (gone_by.state, coming.state, coming.x / UNITS_PER_CM) == ("walking", "stopped", 512)
    assert world.joe.is_sign_up


def test_a_kid_walks_past_joe_while_the_sign_is_down():
    world = quiet(joe_x=500)
    kid = put_kid(world, 600)
    assert (play(world, 100), kid.x / UNITS_PER_CM) == ([], 400)


@pytest.mark.parametrize("key", [LEFT, RIGHT, DOWN])
def test_the_next_key_lowers_the_sign(key):
    world = quiet(joe_x=500)
    play(world, 1, UP)
    play(world, 1, key)
    assert not world.joe.is_sign_up


def test_a_key_that_is_let_go_late_leaves_the_sign_up():
    world = quiet(joe_x=500)
    play(world, 5, LEFT)
    play(world, 1, Controls(held=Way.LEFT, tapped=Way.UP))
    play(world, 5, LEFT)
    play(world, 5)
    assert world.joe.is_sign_up


def test_a_kid_who_catches_up_stops_behind_and_needs_a_new_order():
    world = quiet(joe_x=490)
    first, second = put_kid(world, 500, "stopped"), put_kid(world, 601)
    assert play(world, 60) == [EventKind.BUMP]
    play(world, 1, DOWN)
    play(world, 59)
    assert places([first, second]) == [380, 542]


def test_kids_walk_in_file_without_stopping_each_other():
    world = quiet()
    kids = [put_kid(world, 500), put_kid(world, 542)]
    assert (play(world, 50), places(kids)) == ([], [400, 442])
