"""The mothership."""

import pytest

from games.core.controls import Controls, Way
from games.core.units import UNITS_PER_PIXEL, to_units
from games.invaders.arcade_1.mothership import CORE, GUNS, PATTERN, Move
from games.invaders.arcade_1.rules import new_game
from games.invaders.events import EventKind
from games.invaders.pieces import FIELD
from tests.invaders.arcade_1.setups import begin, quiet, shelter
from tests.invaders.setups import clear_wave, shoot_at
from tests.playing import play, wait_for


def moves(world, ticks):
    shelter(world)
    names = [move.name for move in PATTERN]
    return [kind for kind in play(world, ticks) if kind.name in names]


def hit(world, part):
    return shoot_at(world, world.mothership.part(part).moved(0, to_units(6)))


def test_every_fifth_wave_is_a_mothership_and_no_horde():
    worlds = [new_game(1, level) for level in range(1, 21)]
    assert [world.level for world in worlds if world.mothership] == [5, 10, 15, 20]
    assert all(world.horde.is_alive != bool(world.mothership) for world in worlds)
    world = quiet(4)
    clear_wave(world)
    wait_for(world, EventKind.WAVE)
    assert world.mothership.health == 12


def test_her_pattern_repeats_and_owes_nothing_to_chance():
    one, other = new_game(1, 5), new_game(2, 5)
    assert moves(one, 1900) == moves(other, 1900)
    assert (one.mothership, one.bombardment.bombs) == (other.mothership, other.bombardment.bombs)
    assert (
        moves(new_game(1, 5), 1900)
        == [
            EventKind.RAIN,
            EventKind.FANS,
            EventKind.HUNT,
            EventKind.AIM,
            EventKind.BEAM,
            EventKind.VENT,
        ]
        * 2
    )


def test_she_rains_twelve_sparks_and_fires_four_fans_of_three():
    world = quiet(5)
    shelter(world)
    begin(world, Move.RAIN)
    assert play(world, 200).count(EventKind.SPARK) == 12
    assert play(world, 241).count(EventKind.VOLLEY) == 4
    begin(world, Move.FANS)
    world.bombardment.bombs.clear()
    wait_for(world, EventKind.VOLLEY)
    assert len({bomb.dx for bomb in world.bombardment.bombs}) == 3


@pytest.mark.parametrize(("move", "health"), [(Move.RAIN, 12), (Move.AIM, 12), (Move.VENT, 11)])
def test_only_the_open_core_can_be_hurt(move, health):
    world = quiet(5)
    mothership = begin(world, move)
    hit(world, CORE)
    assert (mothership.health, world.shot, world.score) == (health, None, 20 * (12 - health))


def test_three_hits_silence_a_gun_and_without_guns_she_skips_the_fans():
    world = quiet(5)
    begin(world, Move.VENT)
    assert [hit(world, GUNS[0])[0] for _ in range(3)] == [
        EventKind.DENT,
        EventKind.DENT,
        EventKind.GUN,
    ]
    assert world.score == 150
    shelter(world)
    begin(world, Move.FANS)
    assert play(world, 240).count(EventKind.VOLLEY) == 2
    world.mothership.guns[1] = 0
    assert EventKind.FANS not in moves(world, 1000)


def test_at_half_health_she_is_enraged_and_sends_escorts():
    world = quiet(5)
    begin(world, Move.VENT)
    assert [EventKind.RAGE in hit(world, CORE) for _ in range(7)] == [False] * 5 + [True, False]
    assert moves(world, 740) == [EventKind.RAIN, EventKind.FANS, EventKind.SWARM]
    assert len(world.flight.divers) == 2
    score = world.score
    shoot_at(world, world.flight.divers[0].box)
    assert (world.score - score, len(world.flight.divers)) == (80, 1)


@pytest.mark.parametrize("x", [0, 110, 275])
def test_the_beam_finds_a_command_center_anywhere_after_a_seconds_warning(x):
    world = quiet(5)
    world.center.steer(Controls(aim=x), FIELD.width)
    begin(world, Move.HUNT)
    wait_for(world, EventKind.AIM)
    assert EventKind.WRECK not in play(world, 60)
    assert EventKind.WRECK in play(world, 1)
    wait_for(world, EventKind.RESPAWN)
    assert world.mothership.move is Move.RAIN


@pytest.mark.parametrize("level", [5, 10])
def test_the_beam_can_be_outrun_from_a_corner_by_one_who_starts_late(level):
    world = quiet(level)
    world.center.steer(Controls(aim=0), FIELD.width)
    begin(world, Move.HUNT)
    wait_for(world, EventKind.AIM)
    play(world, 25)
    wait_for(world, EventKind.VENT, controls=Controls(held=Way.RIGHT))
    assert world.lives == 3


@pytest.mark.parametrize(("level", "sweep"), [(5, 0), (10, -56)])
def test_from_wave_10_the_beam_sweeps_and_burns_bunkers(level, sweep):
    world = quiet(level)
    shelter(world)
    mothership = begin(world, Move.BEAM)
    wait_for(world, EventKind.VENT)
    assert (mothership.place.x - FIELD.centre[0]) // UNITS_PER_PIXEL == sweep
    assert (world.bunkers[1].mask == 0) == bool(sweep)


def test_she_sinks_with_each_round_until_she_lands():
    world = quiet(5)
    mothership = begin(world, Move.HUNT)
    height = mothership.place.y
    wait_for(world, EventKind.AIM)
    assert mothership.place.y - height == to_units(12)
    mothership.goal = mothership.goal._replace(y=to_units(245))
    begin(world, Move.HUNT)
    wait_for(world, EventKind.INVADED)
    assert world.outcome == "lost"


def test_her_fall_is_harmless_and_pays_200_a_wave():
    world = quiet(10)
    begin(world, Move.VENT).health = 1
    assert EventKind.FALL in hit(world, CORE)
    assert wait_for(world, EventKind.BOUNTY, EventKind.WRECK).value == 2000
    assert world.score == 2020
    assert wait_for(world, EventKind.WAVE).value == 11
    assert (world.mothership, len(world.horde.aliens)) == (None, 55)
