"""The 1978 rules. A pixel of that screen is 78.6 units across and 75 down."""

from itertools import pairwise

import pytest

from games.core.controls import IDLE, Controls, Way
from games.core.units import UNITS_PER_PIXEL, box_in_units, to_pixels, to_units
from games.invaders.arcade_1.bunkers import WHOLE
from games.invaders.arcade_1.rules import new_game
from games.invaders.events import EventKind
from games.invaders.pieces import FIELD, Horde, Spaceship
from tests.invaders.arcade_1.setups import drop, quiet, shelter, thin, ticks_of
from tests.invaders.setups import FIRE, clear_wave, shoot_at
from tests.playing import play, wait_for


def test_one_alien_moves_two_pixels_each_tick_bottom_row_first():
    world = quiet()
    play(world, 55)
    order = sorted(world.horde.aliens, key=lambda alien: alien.moved_at)
    assert [alien.moved_at for alien in order] == list(range(1, 56))
    assert [alien.row for alien in order[::11]] == [4, 3, 2, 1, 0]
    assert {alien.box.x - alien.last_box.x for alien in order} == {157}


def test_the_dead_take_no_turn_so_a_thin_horde_is_fast():
    world = quiet()
    play(world, 1)
    thin(world, 5)
    play(world, 19)
    assert {alien.moves for alien in world.horde.aliens} == {4}


def test_the_horde_drops_eight_pixels_at_each_edge_and_turns():
    world = quiet()
    thin(world, 10)
    for edge, heading in ((FIELD.right, -1), (FIELD.x, 1)):
        wait_for(world, EventKind.DROP)
        play(world, 9)
        aliens = world.horde.aliens
        assert {(a.box.x - a.last_box.x, a.box.y - a.last_box.y) for a in aliens} == {(0, 600)}
        assert min(alien.box.distance(edge, alien.box.y) for alien in aliens) < 157
        assert world.horde.heading == heading


@pytest.mark.parametrize(("row", "value"), list(enumerate((30, 20, 20, 10, 10))))
def test_any_alien_can_be_hit_for_the_value_of_its_row(row, value):
    world = quiet()
    shoot_at(world, world.horde.columns[3][row].box)
    assert world.score == value
    assert row not in [alien.row for alien in world.horde.columns[3]]


def test_hordes_start_at_the_heights_of_the_table():
    hordes = [new_game(1, level).horde for level in range(1, 23) if level % 5]
    heights = [(FIELD.bottom - horde.front[0].box.bottom) / 75 for horde in hordes]
    assert heights == [120, *[96, 80, 72, 72, 72, 64, 64, 64] * 2, 96]


def test_the_player_moves_one_pixel_a_tick_and_the_shot_four():
    world = quiet()
    world.step(FIRE)
    x, y = world.center.box.x, world.shot.box.y
    world.step(Controls(held=Way.RIGHT))
    assert (world.center.box.x - x, y - world.shot.box.y) == (78, 300)


@pytest.mark.parametrize(("score", "lives"), [(1480, 3), (1490, 4), (1500, 3), (2990, 3)])
def test_one_extra_life_comes_at_1500(score, lives):
    world = quiet()
    world.score = score
    shoot_at(world, world.horde.front[0].box)
    assert world.lives == lives


def test_four_bunkers_are_scaled_from_22_by_16():
    assert [bunker.box[2:] for bunker in quiet().bunkers] == [(to_units(27), to_units(19))] * 4


def test_shots_dig_through_a_bunker_from_below():
    world = quiet()
    world.center.steer(Controls(aim=46), FIELD.width)
    world.step(FIRE)
    first = wait_for(world, EventKind.CHIP)
    assert world.shot is None
    assert to_pixels(first.y) == 258
    assert 2 <= play(world, 50, FIRE).count(EventKind.CHIP) <= 5
    assert wait_for(world, EventKind.ALIEN, EventKind.MISS, controls=FIRE)
    assert [bunker.mask == WHOLE for bunker in world.bunkers] == [False, True, True, True]


def test_each_kind_of_bomb_leaves_its_own_crater_in_the_roof():
    masks = {WHOLE}
    for kind in ("seeker", "plunger", "zigzag", "spark"):
        world = quiet()
        drop(world, kind, 110, 220)
        assert wait_for(world, EventKind.CHIP).y // UNITS_PER_PIXEL == 240
        assert not world.bombardment.bombs
        masks.add(world.bunkers[1].mask)
    assert len(masks) == 5


def test_a_crater_at_one_side_does_not_wrap_round_to_the_other():
    world = quiet()
    drop(world, "zigzag", 68, 220)
    wait_for(world, EventKind.CHIP)
    left = box_in_units(42, 240, 13, 19)
    assert world.bunkers[0].touched(left) == quiet().bunkers[0].touched(left)


def test_aliens_wear_bunkers_away_and_the_next_wave_restores_them():
    world = quiet()
    world.horde = Horde.standing_on(to_units(248), tick=0)
    play(world, 110)
    assert not world.bunkers[1].touched(box_in_units(0, 240, 275, 8))
    assert world.bunkers[1].mask
    world.bunkers = [bunker._replace(mask=0) for bunker in world.bunkers]
    clear_wave(world)
    wait_for(world, EventKind.WAVE)
    assert [bunker.mask for bunker in world.bunkers] == [WHOLE] * 4


def test_there_is_one_bomb_of_each_kind_at_most_and_only_the_seeker_is_aimed():
    world = new_game(2)
    world.score = 5000
    shelter(world)
    gaps, most = {"seeker": [], "plunger": [], "zigzag": []}, 0
    for _ in range(1500):
        for event in world.step(IDLE):
            if event.kind == EventKind.BOMB:
                gaps[world.bombardment.bombs[-1].kind].append(
                    abs(event.x - FIELD.centre[0]) // UNITS_PER_PIXEL
                )
        kinds = [bomb.kind for bomb in world.bombardment.bombs]
        assert len(kinds) == len(set(kinds))
        most = max(most, len(kinds))
    assert most == 3
    assert max(gaps["seeker"]) < 20
    assert min(max(gaps["plunger"]), max(gaps["zigzag"])) > 60


@pytest.mark.parametrize(("aliens", EventKind.STEP), [(9, 300), (8, 375)])
def test_bombs_move_four_pixels_every_third_tick_or_five_with_eight_aliens(aliens, step):
    world = quiet()
    thin(world, aliens)
    bomb, heights = drop(world, "zigzag", 10, 100), []
    for _ in range(7):
        heights.append(bomb.box.y)
        play(world, 1)
    assert [b - a for a, b in pairwise(heights)] == [0, 0, step] * 2


@pytest.mark.parametrize(
    ("score", "ticks"), [(190, 144), (200, 48), (1000, 33), (2000, 24), (3000, 21)]
)
def test_aliens_reload_faster_as_the_score_rises(score, ticks):
    world = new_game(1)
    world.score = score
    first, second, *_ = ticks_of(world, EventKind.CHARGE, 270)
    assert second - first == ticks


def test_a_gunner_that_is_shot_drops_nothing():
    world = new_game(1)
    wait_for(world, EventKind.CHARGE)
    shoot_at(world, next(alien for alien in world.front if alien.fires_at).box)
    assert EventKind.BOMB not in play(world, 60)


def test_shots_destroy_each_other():
    world = quiet()
    drop(world, "plunger", 137, 180)
    world.step(FIRE)
    wait_for(world, EventKind.PARRY)
    assert (world.shot, world.bombardment.bombs) == (None, [])


def test_a_bomb_costs_a_life_and_stays_to_be_seen_until_the_next():
    world = quiet()
    bomb = drop(world, "seeker", 137, 250)
    drop(world, "zigzag", 10, 100)
    wait_for(world, EventKind.WRECK)
    assert (world.lives, world.bombardment.bombs) == (2, [bomb])
    wait_for(world, EventKind.RESPAWN)
    assert not world.bombardment.bombs


def test_a_horde_that_lands_ends_the_game():
    world = quiet()
    thin(world, 1)
    wait_for(world, EventKind.INVADED)
    assert (world.outcome, world.lives) == ("lost", 3)


@pytest.mark.parametrize(("aliens", "launches"), [(8, [1500, 3000]), (7, [])])
def test_the_ship_comes_every_25_seconds_while_eight_aliens_live(aliens, launches):
    world = new_game(1)
    thin(world, aliens)
    shelter(world)
    assert ticks_of(world, EventKind.SHIP, 3100) == launches


def test_the_ships_value_follows_the_count_of_shots():
    world, values = quiet(), []
    for _ in range(30):
        world.ship = Spaceship(box_in_units(100, 14, 28, 12), dx=0)
        shoot_at(world, world.ship.box)
        values.append(world.prize.value)
        world.step(FIRE)
    assert values == [100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100] * 2


@pytest.mark.parametrize(("aliens", "ticks"), [(55, 52), (28, 28), (1, 5)])
def test_the_march_quickens_from_52_ticks_a_beat_to_5(aliens, ticks):
    world = quiet()
    thin(world, aliens)
    assert ticks_of(world, EventKind.BEAT, 110)[:3] == [1, 1 + ticks, 1 + 2 * ticks]
