from dataclasses import replace

import pytest

from games.core.controls import IDLE, Way
from games.core.rush import RUSH_TICKS
from games.leap.events import EventKind
from games.leap.rush.mode import MODE
from games.leap.rush.rules import CHAIN_TICKS, new_game, rush_level
from tests.leap.arcade.setups import hop_home, lane, values
from tests.leap.rush.setups import BRIDGE, dash
from tests.leap.setups import tap


def hops(world, ways, beat):
    events = []
    for way in ways:
        events += tap(world, way)
        for _ in range(beat - 1):
            events += world.step(IDLE)
    return events


@pytest.mark.parametrize(
    ("beat", "points"), [(CHAIN_TICKS, [10, 20, 30]), (CHAIN_TICKS + 1, [10, 10, 10])]
)
def test_each_row_pays_more_until_the_frog_rests(beat, points):
    assert values(hops(dash(), [Way.UP] * 3, beat), EventKind.NEW_ROW) == points


def test_a_bold_crossing_pays_three_times_a_careful_one():
    bold, careful = dash(BRIDGE), dash(BRIDGE)
    hops(bold, [Way.UP] * 14, 10)
    hops(careful, [Way.UP] * 14, CHAIN_TICKS + 1)
    assert (bold.score, careful.score) == (1110, 330)


def test_old_rows_neither_pay_nor_keep_a_chain_alive():
    events = hops(dash(), [Way.UP, Way.DOWN, Way.UP, Way.UP], 15)
    assert values(events, EventKind.NEW_ROW) == [10, 10]


def test_a_death_ends_the_chain():
    world = dash()
    assert values(hops(world, [Way.UP] * 8, 6), EventKind.DEATH)
    assert (world.chain, world.lives) == (0, 3)


@pytest.mark.parametrize(("bus_x", "points"), [(440, [100]), (400, []), (565, [])])
def test_a_near_miss_is_leaving_just_ahead_of_a_vehicle(bus_x, points):
    world = dash(lane(624, 30, "bus", bus_x), frog=(512, 624))
    world.furthest_y = world.frog.y
    assert values(tap(world, Way.UP), EventKind.NEAR_MISS) == points


def test_a_near_miss_pays_only_on_the_way_to_a_new_row():
    world = dash(lane(624, 30, "bus", 440), frog=(512, 624))
    world.furthest_y = 576 * 12
    assert not values(tap(world, Way.UP), EventKind.NEAR_MISS)


def test_two_frogs_home_bring_the_next_level_of_the_seed():
    world = new_game(7)
    hop_home(world, 120)
    assert (world.level, world.score) == (1, 200)
    hop_home(world, 888)
    assert (world.level, world.score, world.plan) == (2, 900, rush_level(7, 2))
    assert world.plan == new_game(7, 2).plan


def test_a_frog_has_no_clock_of_its_own():
    world = new_game(1)
    while not world.outcome:
        world.step(IDLE)
    assert (world.tick, world.lives, world.outcome) == (RUSH_TICKS, 4, "won")


def test_the_digest_has_the_chain_and_no_names_or_looks():
    world = new_game(1)
    before = world.digest_values()
    world.plan = replace(world.plan, name="Other", is_night=True)
    assert world.digest_values() == before
    world.chain = 1
    assert world.digest_values() != before


@pytest.mark.parametrize("level", [3, 5, 8])
def test_no_formation_shuts_out_a_steady_hopper(level):
    for seed in range(6):
        world = new_game(seed, level)
        pilot = MODE.new_autopilot(world)
        while not world.filled and world.tick < 1200:
            world.step(pilot.controls())
        assert world.filled, world.plan.name
