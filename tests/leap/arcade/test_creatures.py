"""Flies, strays, crocodiles, snakes and turtles."""

import pytest

from games.core.controls import IDLE, Way
from games.leap.events import EventKind
from games.leap.pieces import Cause, Frog
from tests.leap.arcade.setups import HOLE_XS, creek, hop_home, lane, values
from tests.leap.setups import place, put, tap
from tests.playing import kinds, ticks_until, wait, wait_for

LOG = lane(336, 2, "longLog", 300)


def meet_stray(world):
    appeared = wait_for(world, EventKind.STRAY_CAME)
    world.frog = Frog(appeared.x, 384 * 12, arrives_at=world.tick)
    return tap(world, Way.UP)


def test_nobody_visits_a_level_that_does_not_ask_for_them():
    assert wait(creek(LOG), 1200) == []


@pytest.mark.parametrize(
    ("visitor", "came", "gone", "stay"),
    [
        ("fly", EventKind.FLY_CAME, EventKind.FLY_GONE, 8),
        ("lurker", EventKind.LURKER_CAME, EventKind.LURKER_GONE, 6),
        ("stray", EventKind.STRAY_CAME, EventKind.STRAY_GONE, 20),
    ],
)
def test_a_visitor_stays_its_time_and_is_away_for_three_to_seven_seconds(visitor, came, gone, stay):
    world = creek(LOG, visitors=f"{visitor}")
    world.lives, waits = 99, []
    for _ in range(30):
        waits.append(ticks_until(world, came))
        assert ticks_until(world, gone) == stay * 60
    usual = sorted(waits)[:20]  # A stray waits again if no log is in sight.
    assert 180 <= usual[0] < 220
    assert 300 < usual[-1] <= 420
    assert visitor == "stray" or 380 < max(waits) <= 420


def test_flies_and_crocodiles_keep_to_open_holes_and_never_share_one():
    world = creek(visitors="fly lurker")
    world.lives, seen = 99, set()
    for x in HOLE_XS[:3]:
        hop_home(world, x)
    for _ in range(6000):
        world.step(IDLE)
        xs = [visitor.hole.x // 12 for visitor in (world.fly, world.lurker) if visitor]
        assert len(xs) == len(set(xs))
        seen.update(xs)
    assert seen == set(HOLE_XS[3:])


def test_the_fly_is_worth_two_hundred_in_its_own_hole_only():
    world = creek(visitors="fly")
    fly_x = wait_for(world, EventKind.FLY_CAME).x // 12
    other_x = next(x for x in HOLE_XS if x != fly_x)
    events = hop_home(world, other_x)
    assert kinds(events) == [EventKind.HOP, EventKind.HOME]
    events += hop_home(world, fly_x)
    assert (world.score, world.fly) == (sum(values(events, EventKind.HOME)) + 200, None)


def test_a_crocodile_peeps_for_two_seconds_and_a_frog_may_still_get_in():
    world = creek(visitors="lurker")
    x = wait_for(world, EventKind.LURKER_CAME).x // 12
    wait(world, 118)
    assert kinds(hop_home(world, x)) == [EventKind.HOP, EventKind.LURKER_GONE, EventKind.HOME]
    assert world.lurker is None


@pytest.mark.parametrize("ticks", [120, 359])
def test_then_it_bites_in_its_own_hole_until_it_goes(ticks):
    world = creek(visitors="lurker")
    x = wait_for(world, EventKind.LURKER_CAME).x // 12
    events = wait(world, ticks - 2)
    events += hop_home(world, next(other for other in HOLE_XS if other != x))
    events += hop_home(world, x)
    assert values(events, EventKind.DEATH) == [Cause.LURKER]
    assert (kinds(events).count(EventKind.LURKER_UP), len(world.filled)) == (1, 1)


def test_a_stray_that_is_carried_home_is_worth_two_hundred():
    world = creek(LOG, visitors="stray")
    assert EventKind.STRAY_MET in kinds(meet_stray(world))
    assert EventKind.STRAY_CAME not in kinds(wait(world, 500))
    score = world.score
    events = hop_home(world, 120)
    assert world.score == score + 200 + values(events, EventKind.HOME)[0]
    assert not world.is_carrying


def test_a_stray_is_lost_with_the_frog_that_carries_it():
    world = creek(LOG, visitors="stray")
    meet_stray(world)
    wait(world, 5)
    assert EventKind.DEATH in kinds(tap(world, Way.UP))
    assert kinds(hop_home(world, 120)) == [EventKind.HOP, EventKind.HOME]


def test_a_stray_paces_a_log_that_is_in_sight_and_never_a_crocodile():
    for seed in range(10):
        world = creek(
            LOG,
            lane(288, 1, "crocodile", 500),
            lane(240, 1, "log", -400),
            seed=seed,
            visitors="stray",
        )
        assert wait_for(world, EventKind.STRAY_CAME).y == 336 * 12
        wait(world, 120)
        assert world.stray.offset == 48 * 12


def test_no_visitor_stays_on_into_the_next_level():
    world = creek(LOG, visitors="fly stray")
    wait(world, 421)
    assert world.stray
    for x in HOLE_XS:
        hop_home(world, x)
    assert (world.fly, world.stray) == (None, None)


@pytest.mark.parametrize("heading", [1, -1])
@pytest.mark.parametrize(("ahead", "bitten"), [(-125, False), (53, False), (55, True), (125, True)])
def test_a_crocodile_carries_on_its_back_and_kills_with_its_jaws(heading, ahead, bitten):
    x = 500 + heading * ahead
    world = creek(lane(336, 12 * heading, "crocodile", 500), frog=(x, 336))
    assert values(wait(world, 20), EventKind.DEATH) == [Cause.JAWS] * bitten
    assert bitten or place(world) == (x + 20 * heading, 336)


def test_a_snake_turns_at_the_end_of_the_bank_and_kills_at_a_touch():
    world = creek(lane(384, 12, "snake", 900), frog=(512, 384))
    assert wait_for(world, EventKind.DEATH).value == Cause.SNAKE
    assert world.tick == 100 + (1000 - 512) - 68


def test_plain_turtles_never_dive():
    assert EventKind.DEATH not in kinds(
        wait(creek(lane(336, 1, "turtle", 500), frog=(500, 336)), 1200)
    )


@pytest.mark.parametrize(("x", "dives_at"), [(200, 420), (500, 240), (800, 60)])
def test_divers_take_turns(x, dives_at):
    world = creek(lane(336, 1, "diver", 200, 500, 800))
    put(world, x, 336)
    assert wait_for(world, EventKind.DEATH).value == Cause.DIVE
    assert world.tick == dives_at
