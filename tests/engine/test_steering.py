from games.core.controls import ALL_WAYS, IDLE, SIDEWAYS, Controls, Scheme, Way
from games.engine.actions import Action
from games.engine.steering import Steering

PADDLE = Scheme(holds=SIDEWAYS, acts=True, aims=True)
HOPS = Scheme(taps=ALL_WAYS)


def test_opposite_ways_cancel():
    assert [way.opposite for way in Way] == [Way.DOWN, Way.RIGHT, Way.UP, Way.LEFT]


def test_a_press_shorter_than_a_frame_counts_for_one_tick():
    steering = Steering(PADDLE, {})
    steering.press(Action.LEFT)
    steering.press(Action.ACT)
    assert steering.next_controls() == Controls(held=Way.LEFT, act=True)
    assert steering.next_controls() == IDLE


def test_the_newest_direction_wins_and_the_older_takes_over_when_it_is_let_go():
    held = {"KeyA": Action.LEFT, "KeyD": Action.RIGHT}
    steering = Steering(PADDLE, held)
    assert steering.next_controls().held is Way.RIGHT
    del held["KeyD"]
    assert steering.next_controls().held is Way.LEFT


def test_two_taps_in_one_frame_arrive_in_order():
    steering = Steering(HOPS, {})
    steering.press(Action.UP)
    steering.press(Action.LEFT)
    assert [steering.next_controls().tapped for _ in range(3)] == [Way.UP, Way.LEFT, None]


def test_a_game_is_sent_only_the_controls_that_it_uses():
    steering = Steering(HOPS, {"Space": Action.ACT, "KeyA": Action.LEFT})
    steering.point(40)
    assert steering.next_controls() == IDLE


def test_a_key_takes_over_from_the_mouse():
    steering = Steering(PADDLE, {})
    steering.point(40)
    assert steering.next_controls() == Controls(aim=40)
    steering.press(Action.LEFT)
    assert steering.next_controls() == Controls(held=Way.LEFT)
    assert steering.next_controls() == IDLE
