"""Aliens that peel off and dive."""

import pytest

from games.core.controls import Controls, Way
from games.core.units import UNITS_PER_PIXEL
from games.invaders.arcade_1.ripple import alien_of_rank
from games.invaders.arcade_1.waves import numbered
from games.invaders.events import EventKind
from tests.invaders.arcade_1.setups import quiet, thin
from tests.invaders.setups import shoot_at
from tests.playing import play, wait_for

LEFT = Controls(held=Way.LEFT)


def warned(level=3):
    world = quiet(level)
    world.flight.wait_ticks = 1
    play(world, 1)
    return world


def test_flights_start_in_wave_3_and_grow():
    sizes = [len(warned(level).flight.divers) for level in (1, 2, 3, 4, 6, 7, 8, 9, 14)]
    assert sizes == [0, 0, 1, 2, 2, 2, 3, 3, 4]


def test_a_diver_gives_warning_from_its_place_before_it_peels_off():
    world = warned()
    assert EventKind.WARNING in [event.kind for event in world.events]
    assert EventKind.DIVE not in play(world, 53)
    assert world.flight.divers[0].box == alien_of_rank(world.horde, world.flight.divers[0].rank).box
    assert EventKind.DIVE in play(world, 1)


@pytest.mark.parametrize("level", [3, 7])
def test_a_diver_wrecks_a_command_center_that_stands_still(level):
    world = warned(level)
    for _ in range(200):
        world.bombardment.bombs.clear()
        play(world, 1)
    assert world.lives == 2
    assert world.flight.divers[0].box.overlaps(world.center.box)
    wait_for(world, EventKind.RESPAWN)
    assert not world.flight.divers


def test_a_diver_that_is_dodged_flies_back_to_its_place():
    world = warned()
    diver = world.flight.divers[0]
    wait_for(world, EventKind.DIVE)
    play(world, 132 + 84, LEFT)
    assert (world.lives, world.flight.divers) == (3, [])
    assert diver.box == alien_of_rank(world.horde, diver.rank).box


def test_a_diver_is_worth_50_more_in_the_air_and_its_empty_place_stops_no_shot():
    world = warned()
    diver = world.flight.divers[0]
    play(world, 54 + 60)
    assert EventKind.ALIEN not in shoot_at(world, alien_of_rank(world.horde, diver.rank).box)
    shoot_at(world, diver.box)
    assert (world.score, len(world.horde.aliens), world.flight.divers) == (80, 54, [])


def test_shooting_an_alien_during_its_warning_calls_off_the_dive():
    world = warned()
    shoot_at(world, world.flight.divers[0].box)
    assert (world.score, world.flight.divers) == (30, [])


@pytest.mark.parametrize(("level", "sparks"), [(4, 0), (6, 2)])
def test_divers_shoot_from_wave_6(level, sparks):
    assert play(warned(level), 150).count(EventKind.SPARK) == sparks


@pytest.mark.parametrize(("level", "sway"), [(6, 0), (7, 22)])
def test_divers_weave_from_wave_7(level, sway):
    world = warned(level)
    wait_for(world, EventKind.DIVE)
    diver = world.flight.divers[0]
    flown = diver.place_at(diver.dive_ticks // 2)[0]
    diver.weaves = False
    assert abs(diver.place_at(diver.dive_ticks // 2)[0] - flown) // UNITS_PER_PIXEL == sway


def test_the_last_eight_aliens_do_not_dive():
    world = quiet(3)
    thin(world, 8)
    world.flight.wait_ticks = 1
    assert EventKind.WARNING not in play(world, 100)


def test_dives_and_motherships_go_on_getting_harder():
    assert numbered(8).haste_percent < numbered(9).haste_percent < numbered(11).haste_percent
    assert warned(41).flight.divers[0].dive_ticks < warned(31).flight.divers[0].dive_ticks
    assert [numbered(level).health for level in (5, 10, 15, 20)] == [12, 18, 23, 28]
