from itertools import pairwise

import pytest

from games.core.controls import Controls, Way
from games.core.units import UNITS_PER_PIXEL, box_in_units, to_units
from games.invaders.events import EventKind
from games.invaders.pieces import FIELD, Horde, Projectile, Spaceship
from games.invaders.rules import new_game
from tests.invaders.setups import (
    FIRE,
    NEVER,
    bomb_the_center,
    clear_wave,
    hold_still,
    keep,
    quiet,
    shoot_at,
)
from tests.playing import play, wait_for


def test_the_command_center_starts_centred_on_the_ground():
    box = new_game(1).center.box
    assert box_in_units(0, 0, 275, 300) == FIELD
    assert (box.centre[0] / UNITS_PER_PIXEL, box.bottom / UNITS_PER_PIXEL) == (137.5, 286)
    assert (box.width / UNITS_PER_PIXEL, box.height / UNITS_PER_PIXEL) == (22, 16)


@pytest.mark.parametrize(
    ("way", "after_ten", "end"), [(Way.LEFT, 106.5, 0), (Way.RIGHT, 146.5, 253)]
)
def test_keys_move_the_command_center_as_far_as_the_edge(way, after_ten, end):
    world = quiet()
    play(world, 10, Controls(held=way))
    assert world.center.box.x / UNITS_PER_PIXEL == after_ten
    play(world, 100, Controls(held=way))
    assert world.center.box.x / UNITS_PER_PIXEL == end


def test_the_command_center_follows_a_pointer_no_faster_than_the_keys():
    world = quiet()
    play(world, 10, Controls(aim=40))
    assert world.center.x / UNITS_PER_PIXEL == 117.5
    play(world, 100, Controls(aim=40))
    assert world.center.x / UNITS_PER_PIXEL == 40


def test_a_shot_rises_from_the_middle_of_the_command_center():
    world = quiet()
    assert play(world, 1, FIRE) == [EventKind.SHOOT]
    play(world, 10)
    assert world.shot.box.centre == (137.5 * UNITS_PER_PIXEL, to_units(220))


def test_holding_fire_sends_one_shot_at_a_time_each_as_soon_as_the_last_is_gone():
    world = quiet()
    keep(world, 0)
    assert play(world, 55, FIRE).count(EventKind.SHOOT) == 1
    assert play(world, 1, FIRE) == [EventKind.MISS, EventKind.SHOOT]


@pytest.mark.parametrize(("early_ticks", "shots"), [(1, 1), (7, 1), (8, 0)])
def test_a_press_that_comes_a_little_early_still_fires(early_ticks, shots):
    world = quiet()
    keep(world, 0)
    play(world, 1, FIRE)
    play(world, 54 - early_ticks)
    play(world, 1, FIRE)
    assert play(world, 20).count(EventKind.SHOOT) == shots


def test_one_press_fires_once_even_at_close_range():
    world = quiet()
    world.horde = Horde.standing_on(to_units(252), 0)
    assert (play(world, 2, FIRE) + play(world, 20)) == [EventKind.SHOOT, EventKind.ALIEN]


def test_an_alien_winds_up_and_then_drops_a_bomb_that_bursts_on_the_ground():
    world = new_game(1)
    keep(world, 0)
    wait_for(world, EventKind.CHARGE)
    assert (world.tick, world.horde.columns[0][4].fires_at) == (120, 144)
    wait_for(world, EventKind.BOMB)
    assert world.tick == 144
    world.charge_due_at = NEVER
    assert wait_for(world, EventKind.GROUND).y / UNITS_PER_PIXEL == 282
    assert (world.bombs, world.lives) == ([], 3)


def test_an_alien_that_is_destroyed_as_it_winds_up_drops_nothing():
    world = new_game(1)
    wait_for(world, EventKind.CHARGE)
    world.charge_due_at = NEVER
    shoot_at(world, next(alien for alien in world.horde.front if alien.fires_at).box)
    assert EventKind.BOMB not in play(world, 60)


def test_only_the_lowest_aliens_fire_and_most_often_the_one_nearest_the_command_center():
    world = new_game(1)
    world.ship_due_at = NEVER
    hold_still(world)
    world.horde.remove(world.horde.columns[0][4])
    charges, ticks = [], []
    for _ in range(300):
        charge = wait_for(world, EventKind.CHARGE)
        charges.append((charge.x, charge.y))
        ticks.append(world.tick)
        wait_for(world, EventKind.BOMB)
        world.bombs.clear()
    assert set(charges) == {alien.box.centre for alien in world.horde.front}
    assert 75 < charges.count(world.horde.front[5].box.centre) < 120
    waits = sorted(after - before for before, after in pairwise(ticks))
    assert 45 <= waits[0] < 50
    assert 130 < waits[-1] <= 135


@pytest.mark.parametrize(("x", "lives"), [(0, 3), (1, 2), (18, 2), (19, 3)])
def test_a_bomb_that_only_grazes_the_command_center_misses(x, lives):
    world = quiet()
    world.bombs.append(
        Projectile(box_in_units(x, 250, 3, 8).moved(world.center.box.x, 0), UNITS_PER_PIXEL)
    )
    play(world, 40)
    assert world.lives == lives


def test_the_game_is_over_when_the_third_life_is_lost():
    world = quiet()
    for lives in (2, 1):
        assert bomb_the_center(world) == [EventKind.WRECK]
        assert (world.lives, world.outcome) == (lives, None)
        wait_for(world, EventKind.RESPAWN)
    bomb_the_center(world)
    assert (world.lives, world.outcome) == (0, "lost")


def test_two_bombs_at_once_cost_one_life():
    world = quiet()
    world.bombs.append(Projectile(world.center.hull, UNITS_PER_PIXEL))
    bomb_the_center(world)
    assert (world.lives, world.bombs) == (2, [])


def test_all_stands_still_until_the_next_command_center_arrives_in_the_middle():
    world = quiet()
    play(world, 10, Controls(held=Way.LEFT, act=True))
    bomb_the_center(world)
    assert play(world, 89, Controls(held=Way.LEFT, act=True)) == []
    assert play(world, 1) == [EventKind.RESPAWN]
    assert (world.center.x / UNITS_PER_PIXEL, world.shot) == (137.5, None)


@pytest.mark.parametrize(
    ("end", "start"), [(bomb_the_center, EventKind.RESPAWN), (clear_wave, EventKind.WAVE)]
)
def test_each_life_and_each_wave_begins_with_two_seconds_of_calm(end, start):
    world = new_game(1)
    wait_for(world, EventKind.CHARGE)
    end(world)
    wait_for(world, start)
    assert not any(alien.fires_at for alien in world.horde.aliens)
    assert not {EventKind.CHARGE, EventKind.BOMB} & set(play(world, 119))
    assert EventKind.CHARGE in play(world, 1)


def test_the_first_spaceship_comes_after_5_to_25_seconds():
    waits = sorted(new_game(seed).ship_due_at for seed in range(500))
    assert 300 <= waits[0] < 320
    assert 1480 < waits[-1] <= 1500


def test_a_spaceship_crosses_from_either_side_5_to_25_seconds_after_the_last_one_left():
    world = new_game(1)
    world.charge_due_at = NEVER
    hold_still(world)
    waits, starts = [], set()
    for _ in range(40):
        left_at = world.tick
        wait_for(world, EventKind.SHIP)
        waits.append(world.tick - left_at)
        starts.add((world.ship.box, world.ship.dx / UNITS_PER_PIXEL))
        wait_for(world, EventKind.ESCAPE)
        assert world.tick - left_at - waits[-1] == 404
    assert starts == {(box_in_units(-28, 14, 28, 12), 0.75), (box_in_units(275, 14, 28, 12), -0.75)}
    assert 300 <= min(waits) < 420
    assert 1380 < max(waits) <= 1500


def down_a_ship(seed):
    world = quiet(seed)
    world.ship = Spaceship(box_in_units(100, 14, 28, 12), UNITS_PER_PIXEL)
    assert shoot_at(world, world.ship.box) == [EventKind.PRIZE]
    return world


def test_a_spaceship_is_worth_50_100_150_or_300():
    assert {down_a_ship(seed).score for seed in range(40)} == {50, 100, 150, 300}


def test_a_hit_removes_ship_and_shot_and_shows_the_value_in_its_place_for_two_seconds():
    world = down_a_ship(1)
    assert (world.ship, world.shot) == (None, None)
    assert 300 <= world.ship_due_at - world.tick <= 1500
    play(world, 119)
    assert (world.prize.box, world.prize.value) == (box_in_units(101, 14, 28, 12), world.score)
    play(world, 1)
    assert world.prize is None


def test_the_next_gunner_is_foreseen_without_spending_chance():
    world = new_game(3, level=4)
    while world.tick < world.charge_due_at - 1:
        world.step(Controls())
    state, foreseen = world.rng.state, world.next_gunner()
    assert world.rng.state == state
    world.step(Controls())
    assert [alien for alien in world.horde.front if alien.fires_at] == [foreseen]
