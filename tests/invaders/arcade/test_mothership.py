"""The mothership."""

import pytest

from games.core.controls import Controls, Way
from games.core.units import UNITS_PER_PIXEL
from games.invaders.arcade.mothership import CORE, GUNS, PATTERN
from games.invaders.arcade.rules import new_game
from games.invaders.pieces import FIELD
from tests.invaders.arcade.setups import begin, quiet, shelter
from tests.invaders.setups import clear_wave, shoot_at
from tests.playing import play, wait_for


def moves(world, ticks):
    shelter(world)
    return [kind for kind in play(world, ticks) if kind in PATTERN]


def hit(world, part):
    return shoot_at(world, world.mothership.part(part).moved(0, 6 * UNITS_PER_PIXEL))


def test_every_fifth_wave_is_a_mothership_and_no_horde():
    worlds = [new_game(1, level) for level in range(1, 21)]
    assert [world.level for world in worlds if world.mothership] == [5, 10, 15, 20]
    assert all(world.horde.is_alive != bool(world.mothership) for world in worlds)
    world = quiet(4)
    clear_wave(world)
    wait_for(world, "wave")
    assert world.mothership.health == 12


def test_her_pattern_repeats_and_owes_nothing_to_chance():
    one, other = new_game(1, 5), new_game(2, 5)
    assert moves(one, 1900) == moves(other, 1900)
    assert (one.mothership, one.bombs) == (other.mothership, other.bombs)
    assert moves(new_game(1, 5), 1900) == ["rain", "fans", "hunt", "aim", "beam", "vent"] * 2


def test_she_rains_twelve_sparks_and_fires_four_fans_of_three():
    world = quiet(5)
    shelter(world)
    begin(world, "rain")
    assert play(world, 200).count("spark") == 12
    assert play(world, 241).count("volley") == 4
    begin(world, "fans")
    world.bombs.clear()
    wait_for(world, "volley")
    assert len({bomb.dx for bomb in world.bombs}) == 3


@pytest.mark.parametrize(("move", "health"), [("rain", 12), ("aim", 12), ("vent", 11)])
def test_only_the_open_core_can_be_hurt(move, health):
    world = quiet(5)
    mothership = begin(world, move)
    hit(world, CORE)
    assert (mothership.health, world.shot, world.score) == (health, None, 20 * (12 - health))


def test_three_hits_silence_a_gun_and_without_guns_she_skips_the_fans():
    world = quiet(5)
    begin(world, "vent")
    assert [hit(world, GUNS[0])[0] for _ in range(3)] == ["dent", "dent", "gun"]
    assert world.score == 150
    shelter(world)
    begin(world, "fans")
    assert play(world, 240).count("volley") == 2
    world.mothership.guns[1] = 0
    assert "fans" not in moves(world, 1000)


def test_at_half_health_she_is_enraged_and_sends_escorts():
    world = quiet(5)
    begin(world, "vent")
    assert ["rage" in hit(world, CORE) for _ in range(7)] == [False] * 5 + [True, False]
    assert moves(world, 740) == ["rain", "fans", "swarm"]
    assert len(world.divers) == 2
    score = world.score
    shoot_at(world, world.divers[0].box)
    assert (world.score - score, len(world.divers)) == (80, 1)


@pytest.mark.parametrize("x", [0, 110, 275])
def test_the_beam_finds_a_command_center_anywhere_after_a_seconds_warning(x):
    world = quiet(5)
    world.center.steer(Controls(aim=x), FIELD.width)
    begin(world, "hunt")
    wait_for(world, "aim")
    assert "wreck" not in play(world, 60)
    assert "wreck" in play(world, 1)
    wait_for(world, "respawn")
    assert world.mothership.move == "rain"


@pytest.mark.parametrize("level", [5, 10])
def test_the_beam_can_be_outrun_from_a_corner_by_one_who_starts_late(level):
    world = quiet(level)
    world.center.steer(Controls(aim=0), FIELD.width)
    begin(world, "hunt")
    wait_for(world, "aim")
    play(world, 25)
    wait_for(world, "vent", controls=Controls(held=Way.RIGHT))
    assert world.lives == 3


@pytest.mark.parametrize(("level", "sweep"), [(5, 0), (10, -56)])
def test_from_wave_10_the_beam_sweeps_and_burns_bunkers(level, sweep):
    world = quiet(level)
    shelter(world)
    mothership = begin(world, "beam")
    wait_for(world, "vent")
    assert (mothership.place.x - FIELD.centre[0]) // UNITS_PER_PIXEL == sweep
    assert (world.bunkers[1].mask == 0) == bool(sweep)


def test_she_sinks_with_each_round_until_she_lands():
    world = quiet(5)
    mothership = begin(world, "hunt")
    height = mothership.place.y
    wait_for(world, "aim")
    assert mothership.place.y - height == 12 * UNITS_PER_PIXEL
    mothership.goal = mothership.goal._replace(y=245 * UNITS_PER_PIXEL)
    begin(world, "hunt")
    wait_for(world, "invaded")
    assert world.outcome == "lost"


def test_her_fall_is_harmless_and_pays_200_a_wave():
    world = quiet(10)
    begin(world, "vent").health = 1
    assert "fall" in hit(world, CORE)
    assert wait_for(world, "bounty", "wreck").value == 2000
    assert world.score == 2020
    assert wait_for(world, "wave").value == 11
    assert (world.mothership, len(world.horde.aliens)) == (None, 55)
