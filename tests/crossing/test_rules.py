from games.crossing.events import EventKind
from games.crossing.units import UNITS_PER_CM
from tests.crossing.setups import places, put_car, put_kid, quiet, see_last_kid_over
from tests.playing import play


def test_a_kid_who_reaches_the_left_pavement_scores_100_and_walks_on_out_of_joes_hands():
    world = quiet(joe_x=150)
    kid = put_kid(world, 154)
    assert (play(world, 1), world.score) == ([], 0)
    assert (play(world, 1), world.score) == ([EventKind.CROSSED], 100)
    assert play(world, 75) == []
    assert (world.leavers, kid.state, kid.x / UNITS_PER_CM, world.target) == (
        [kid],
        "crossed",
        0,
        None,
    )
    play(world, 30)
    assert (world.leavers, world.score) == ([], 100)


def test_two_seconds_after_a_level_the_next_queue_walks_in():
    world = quiet()
    assert see_last_kid_over(world) == [EventKind.CROSSED, EventKind.CLEAR]
    assert (play(world, 119), world.level) == ([], 1)
    assert (play(world, 1), world.level) == ([EventKind.LEVEL], 2)
    assert world.kids[0].x / UNITS_PER_CM == 1021
    play(world, 60)
    assert places(world.kids) == [907, 949, 991, 1033]


def test_level_n_has_n_plus_2_kids_hp_never_refills_and_finishing_level_9_wins():
    world, queues = quiet(), []
    world.lives = 4
    while not world.outcome:
        queues.append((world.level, len(world.kids)))
        see_last_kid_over(world)
        play(world, 120)
    assert queues == [(level, level + 2) for level in range(1, 10)]
    assert (world.outcome, world.level, world.lives) == ("won", 9, 4)


def test_kids_keep_looks_of_their_own():
    world = quiet()
    looks = [kid.look for kid in world.kids]
    play(world, 60)
    assert [kid.look for kid in world.kids] == looks
    assert len(set(looks)) == 3


def lose_last_kids(world, *xs):
    world.kids.clear()
    for x in xs:
        put_kid(world, x)
    put_car(world, 500)
    return play(world, 1)


def test_a_level_also_ends_when_its_last_kid_is_carried_off():
    world = quiet()
    world.level, world.lives = 9, 2
    assert lose_last_kids(world, 500) == [EventKind.CARRIED, EventKind.CLEAR]
    assert (world.outcome, world.lives) == ("won", 1)


def test_0_hp_loses_even_on_the_last_kid_of_level_9():
    world = quiet()
    world.level, world.lives = 9, 1
    assert lose_last_kids(world, 500) == [EventKind.CARRIED]
    assert (world.outcome, world.lives) == ("lost", 0)


def test_each_kid_under_one_car_costs_an_hp_but_hp_stops_at_0():
    world = quiet()
    world.lives = 2
    lose_last_kids(world, 458, 500, 542)
    assert [event.value for event in world.events] == [1, 0, 0]
    assert (world.outcome, world.lives) == ("lost", 0)
