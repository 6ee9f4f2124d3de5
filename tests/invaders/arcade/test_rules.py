"""Arcade's aliens, weapons, chain and bosses."""

import copy

import pytest

from games.core.clock import seconds
from games.core.controls import IDLE
from games.core.digest import digest
from games.core.skill import HUMAN
from games.invaders.arcade.autopilot import Autopilot
from games.invaders.arcade.bosses import ARMOUR
from games.invaders.arcade.formation import SHIELD_UP_TICKS
from games.invaders.arcade.rules import RULES, new_game
from games.invaders.arcade.weapons import CHAIN_TICKS, WEAPON_TICKS, Weapon
from games.invaders.events import EventKind
from tests.invaders.arcade.setups import FIRE, kinds_during, letters, scene, shoot


def fly(world, pilot, last_level):
    while not world.outcome and world.level <= last_level:
        world.step(pilot.controls())
    return world


def test_a_formation_flies_in_to_its_seats():
    world = new_game(1)
    kinds_during(world, 60)
    assert world.formation.flying
    assert not world.formation.seated
    kinds_during(world, 200)
    assert len(world.formation.seated) == len(world.formation.wave.aliens)


def test_a_keg_blows_up_its_neighbours_and_sets_off_the_next():
    world = scene("cwccb", "ckkcb")
    shoot(world, 1)
    assert letters(world) == "bb"


def test_a_warden_is_hit_only_while_its_shield_is_open():
    world = scene("wc")
    assert EventKind.CLANG in shoot(world, 0)
    world.formation.age_ticks = SHIELD_UP_TICKS
    shoot(world, 0)
    assert letters(world) == "c"


def test_a_jelly_splits_and_the_wave_waits_for_its_mites():
    world = scene("j")
    assert EventKind.CLEAR not in shoot(world, 0)
    assert [alien.kind.name for alien in world.formation.flying] == ["MITE", "MITE"]
    assert EventKind.CLEAR in kinds_during(world, seconds(3))


def test_a_mirror_wrecks_a_player_who_stays_under_it_and_breaks_at_the_second_shot():
    world = scene("m")
    assert EventKind.REFLECT in shoot(world, 0)
    assert EventKind.RESPAWN in kinds_during(world, seconds(5))
    assert EventKind.POP in shoot(world, 0)


@pytest.mark.parametrize(("columns", "left"), [((0,), "cnb"), ((1, 0), "b")])
def test_the_fallen_come_back_while_a_mender_lives(columns, left):
    world = scene("cnb")
    for column in columns:
        shoot(world, column)
    kinds_during(world, seconds(3))
    assert letters(world) == left


@pytest.mark.parametrize(
    ("row", "weapon"),
    [
        ("ccccb", Weapon.FAN),
        ("ppppb", Weapon.SHELL),
        ("bbbbc", Weapon.LANCE),
        ("ccpccb", Weapon.BOLT),
        ("ccnccb", Weapon.FAN),
    ],
)
def test_four_of_a_kind_in_a_row_earn_a_weapon_for_a_while(row, weapon):
    world = scene(row)
    for column in range(len(row) - 1):
        shoot(world, column)
    assert world.arsenal.weapon is weapon
    kinds_during(world, WEAPON_TICKS)
    assert world.arsenal.weapon is Weapon.BOLT


@pytest.mark.parametrize(
    ("weapon", "left"), [(Weapon.BOLT, "bmbpwp"), (Weapon.SHELL, "bb"), (Weapon.LANCE, "bbpp")]
)
def test_a_shell_and_a_lance_get_past_a_shield(weapon, left):
    world = scene("bmb", "pwp")
    shoot(world, 1, weapon)
    assert letters(world) == left


def test_the_chain_multiplies_points_and_is_worn_by_misses_and_pauses():
    world = scene("c.b")
    world.chain.links, world.chain.ticks_left = 12, CHAIN_TICKS
    shoot(world, 0)
    assert (world.score, world.chain.links) == (30, 13)
    shoot(world, 1)
    assert (world.chain.links, world.chain.multiplier) == (11, 2)
    kinds_during(world, CHAIN_TICKS)
    assert world.chain.multiplier == 1


def test_three_clicks_a_second_fire_as_often_as_holding():
    held, clicked = scene("c.........."), scene("c..........")
    clicks = [e.kind for t in range(600) for e in clicked.step(FIRE if t % 20 < 3 else IDLE)]
    assert clicks.count(EventKind.SHOOT) == 30
    assert kinds_during(held, 600, FIRE).count(EventKind.SHOOT) == 32


def test_a_formation_that_lands_ends_the_game():
    world = scene("c..........")
    world.formation.wave = world.formation.wave._replace(descent=100)
    assert kinds_during(world, seconds(30))[-1] is EventKind.INVADED
    assert (world.outcome, world.lives) == ("lost", 3)


@pytest.mark.parametrize("level", [5, 10, 15])
def test_a_boss_arrives_guarded_and_gives_a_life_when_it_falls(level):
    world = new_game(1, level)
    assert 0 not in [part.number for part in world.boss.parts()]
    assert ARMOUR in [part.number for part in world.boss.parts()]
    fly(world, Autopilot(world), level)
    assert (world.level, world.lives) == (level + 1, 4)


@pytest.mark.parametrize("level", [1, 5, 10, 15, RULES.last_level])
def test_a_player_who_does_nothing_loses(level):
    world = new_game(1, level)
    kinds_during(world, seconds(180))
    assert (world.outcome, world.level) == ("lost", level)


def test_a_copy_of_a_world_plays_on_alike():
    world = new_game(2, 14)
    kinds_during(world, 200, FIRE)
    twin = copy.deepcopy(world)
    assert kinds_during(world, 900, FIRE) == kinds_during(twin, 900, FIRE)
    assert digest(world) == digest(twin)


def test_the_expert_finishes_the_designed_waves_and_loses_to_late_ones():
    early, late = new_game(1), new_game(1, 46)
    assert fly(early, Autopilot(early), 15).level == 16
    assert fly(late, Autopilot(late), 60).outcome == "lost"


@pytest.mark.parametrize("seed", range(5))
def test_a_fair_player_clears_the_first_wave(seed):
    world = new_game(seed)
    assert fly(world, Autopilot(world, HUMAN), 1).level == 2
