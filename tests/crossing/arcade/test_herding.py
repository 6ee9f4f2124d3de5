import pytest

from games.crossing.events import EventKind
from games.crossing.pieces import QUEUE_HEAD_X
from games.crossing.units import UNITS_PER_CM
from tests.crossing.arcade.setups import WHISTLE, put_kid, put_vehicle, quiet
from tests.crossing.setups import DOWN, LEFT, UP
from tests.playing import play, wait_for


def send_from_queue(world):
    return play(world, 1, DOWN) + play(world, 30)


def test_joe_walks_five_cm_a_tick():
    world = quiet()
    play(world, 10, LEFT)
    assert world.joe.x == 815 * UNITS_PER_CM


@pytest.mark.parametrize(
    ("kind", "cm"),
    [("plain", 50), ("runner", 70), ("dawdler", 35), ("pair", 45), ("impatient", 50)],
)
def test_each_kind_of_kid_has_its_pace(kind, cm):
    world = quiet(kind)
    play(world, 1, DOWN)
    play(world, 19)
    assert world.kids[0].x == QUEUE_HEAD_X - cm * UNITS_PER_CM


def test_each_go_sends_one_from_the_queue_until_four_rows_are_taken():
    world = quiet()
    for sent in range(1, 5):
        assert send_from_queue(world).count(EventKind.SENT) == 1
        assert [kid.row for kid in world.on_road] == list(range(sent))
    assert send_from_queue(world) == [EventKind.GO, EventKind.FULL]
    assert len(world.on_road) == len(world.queue) == 4


def test_a_pair_takes_more_room_in_the_queue():
    world = quiet("plain", "plain", "pair")
    send_from_queue(world)
    play(world, 30)
    assert world.queue[1].x - world.queue[0].x == 57 * UNITS_PER_CM


def test_a_runner_passes_a_dawdler():
    world = quiet()
    dawdler, runner = put_kid(world, 700, "dawdler"), put_kid(world, 750, "runner")
    play(world, 60)
    assert runner.x < dawdler.x


@pytest.mark.parametrize(("joe_x", "line_x"), [(600, 675), (580, 500), (100, 325), (780, 850)])
def test_the_sign_gathers_kids_on_the_line_nearest_to_joe(joe_x, line_x):
    world = quiet(joe_x=joe_x)
    kids = [put_kid(world, 880, kind) for kind in ("runner", "plain", "dawdler")]
    play(world, 1, UP)
    assert play(world, 330).count(EventKind.HALT) == 3
    assert all(0 <= line_x * UNITS_PER_CM - kid.x < kid.speed for kid in kids)


@pytest.mark.parametrize(("x", "state"), [(665, "stopped"), (664, "walking")])
def test_the_sign_catches_a_kid_up_to_ten_cm_beyond_the_line(x, state):
    world = quiet(joe_x=675)
    kid = put_kid(world, x)
    play(world, 1, UP)
    assert kid.state == state


def test_go_sends_all_who_stand_in_reach():
    world = quiet(joe_x=615)
    kids = [put_kid(world, x, state="stopped") for x in (673, 675, 676)]
    play(world, 1, DOWN)
    assert [kid.state for kid in kids] == ["walking", "walking", "stopped"]


def test_a_kid_who_stands_on_the_kerb_goes_before_the_queue():
    world = quiet()
    kid = put_kid(world, 850, state="stopped")
    send_from_queue(world)
    assert world.on_road == [kid]
    assert kid.state == "walking"


def test_the_whistle_stops_every_kid_and_the_next_go_sends_them_from_afar():
    world = quiet()
    kids = [put_kid(world, x) for x in (200, 450, 700)]
    assert wait_for(world, EventKind.WHISTLE, controls=WHISTLE).value == 3
    play(world, 100)
    assert [kid.x // UNITS_PER_CM for kid in kids] == [200, 450, 700]
    assert play(world, 1, DOWN).count(EventKind.SENT) == 3
    assert not any(kid.is_whistled for kid in kids)


def test_the_whistle_takes_ten_seconds_to_recharge_and_a_new_press_to_blow():
    world = quiet()
    play(world, 1, WHISTLE)
    play(world, 1)
    assert play(world, 598, WHISTLE) == []
    assert play(world, 1, WHISTLE) == [EventKind.RECHARGED]
    assert play(world, 5, WHISTLE) + play(world, 1) == []
    assert play(world, 1, WHISTLE) == [EventKind.WHISTLE]


def test_an_impatient_kid_frets_after_five_seconds_and_bolts_a_second_and_a_half_later():
    world = quiet("impatient", "impatient")
    assert (wait_for(world, EventKind.FRET).x, world.tick) == (QUEUE_HEAD_X, 300)
    assert (wait_for(world, EventKind.BOLT).x, world.tick) == (QUEUE_HEAD_X, 390)
    assert [kid.state for kid in world.on_road] == ["walking"]


def test_other_kids_wait_until_the_bell_and_then_bolt_in_three_seconds():
    world = quiet()
    wait_for(world, EventKind.BOLT)
    assert world.tick == 45 * 60 + 180


def test_a_bolter_defies_the_sign_on_its_own_line_but_not_on_the_next():
    world = quiet(joe_x=675)
    kid = put_kid(world, 680, "impatient")
    play(world, 1, UP)
    wait_for(world, EventKind.BOLT)
    play(world, 10)
    assert kid.state == "walking"
    world.joe.x = 500 * UNITS_PER_CM
    assert 490 * UNITS_PER_CM < wait_for(world, EventKind.HALT).x <= 500 * UNITS_PER_CM


@pytest.mark.parametrize(
    ("controls", "joe_x", "is_late", "is_calmed"),
    [
        (UP, 865, False, True),
        (UP, 700, False, False),
        (UP, 865, True, False),
        (WHISTLE, 300, False, True),
        (WHISTLE, 300, True, True),
    ],
)
def test_the_whistle_calms_a_kid_and_so_does_a_stop_in_reach_before_the_bell(
    controls, joe_x, is_late, is_calmed
):
    world = quiet("impatient", joe_x=joe_x)
    if is_late:
        world.bell_ticks = 0
    wait_for(world, EventKind.FRET)
    kinds = play(world, 1, controls) + play(world, 100)
    assert (EventKind.CALMED in kinds, EventKind.BOLT in kinds) == (is_calmed, not is_calmed)


@pytest.mark.parametrize(
    ("vehicle", "kind", "off_centre", "hp"),
    [
        ("car", "plain", 67, 4),
        ("car", "plain", 68, 5),
        ("car", "pair", 73, 3),
        ("car", "pair", 74, 5),
        ("scooter", "plain", 27, 4),
        ("scooter", "plain", 28, 5),
    ],
)
def test_a_hit_costs_an_hp_for_each_child(vehicle, kind, off_centre, hp):
    world = quiet()
    car = put_vehicle(world, vehicle, 1, nose_y=400)
    put_kid(world, 0, kind, "stopped").x = car.x + off_centre * UNITS_PER_CM
    play(world, 1)
    assert world.lives == hp
