from itertools import pairwise

import pytest

from games.core.units import UNITS_PER_PIXEL, box_in_units, to_units
from games.invaders.events import EventKind
from games.invaders.pieces import Horde, Projectile
from games.invaders.rules import new_game
from tests.invaders.setups import clear_wave, foot, keep, quiet, shoot_at
from tests.playing import play, wait_for


def test_the_horde_is_five_rows_of_eleven_in_three_looks():
    columns = new_game(1).horde.columns
    assert [[alien.look for alien in column] for column in columns] == [[0, 1, 1, 2, 2]] * 11
    assert columns[0][0].box == box_in_units(34, 40, 16, 14)
    assert columns[10][4].box == box_in_units(224, 112, 16, 14)


def test_rows_are_worth_10_10_20_20_and_40_from_the_bottom():
    world = quiet()
    scores = [0]
    for alien in world.horde.columns[3][::-1]:
        assert shoot_at(world, alien.box) == [EventKind.ALIEN]
        assert world.shot is None
        scores.append(world.score)
    assert [after - before for before, after in pairwise(scores)] == [10, 10, 20, 20, 40]
    assert len(world.horde.aliens) == 50


@pytest.mark.parametrize("row", range(4))
def test_a_shot_passes_through_an_alien_that_is_not_the_lowest_of_its_column(row):
    world = quiet()
    shoot_at(world, world.horde.columns[3][row].box)
    wait_for(world, EventKind.MISS)
    assert (len(world.horde.aliens), world.score) == (55, 0)


def test_the_whole_horde_steps_together_and_remembers_where_it_was():
    world = quiet()
    before = [alien.box for alien in world.horde.aliens]
    wait_for(world, EventKind.STEP)
    assert [(alien.last_box, alien.box, alien.moved_at) for alien in world.horde.aliens] == [
        (box, box.moved(to_units(5), 0), 36) for box in before
    ]


def test_the_horde_gets_two_percent_faster_after_every_fourth_step_down_to_a_floor():
    world = quiet()
    keep(world, 5)
    ticks = [0]
    for _ in range(440):
        wait_for(world, EventKind.STEP, EventKind.DROP)
        ticks.append(world.tick)
    waits = [after - before for before, after in pairwise(ticks)]
    assert waits[:16] == [36] * 4 + [35] * 8 + [34] * 4
    assert waits[136:140] == [18] * 4
    assert waits[-60:] == [5] * 60


@pytest.mark.parametrize(("columns", "steps"), [(range(11), 7), (range(9), 15)])
def test_the_horde_drops_and_turns_when_its_living_edge_reaches_a_side(columns, steps):
    world = quiet()
    keep(world, *columns)
    assert wait_for(world, EventKind.DROP).value == steps + 1
    assert (world.horde.front[-1].box.right / UNITS_PER_PIXEL, foot(world)) == (275, 135)
    wait_for(world, EventKind.STEP)
    assert world.horde.front[-1].box.right / UNITS_PER_PIXEL == 270
    wait_for(world, EventKind.DROP)
    assert (world.horde.front[0].box.x, foot(world), world.horde.heading) == (0, 144, 1)


def test_a_cleared_horde_returns_whole_and_at_its_first_pace():
    world = quiet()
    play(world, 1000)
    world.bombs.append(Projectile(box_in_units(0, 0, 3, 8), UNITS_PER_PIXEL))
    clear_wave(world)
    cleared_at = world.tick
    assert (world.events[-1].kind, world.score, world.bombs) == (EventKind.CLEAR, 1100, [])
    assert wait_for(world, EventKind.WAVE).value == world.level == 2
    assert (world.tick - cleared_at, len(world.horde.aliens)) == (90, 55)
    wait_for(world, EventKind.STEP)
    assert world.tick - cleared_at == 90 + 36


def test_each_wave_starts_a_row_lower_down_to_two_rows_above_the_command_center():
    world = quiet()
    starts = []
    for _ in range(9):
        starts.append(foot(world))
        clear_wave(world)
        wait_for(world, EventKind.WAVE)
    assert starts == [126, 144, 162, 180, 198, 216, 234, 234, 234]


@pytest.mark.parametrize(
    ("level", "stride", "reload_ticks", "bomb_speed", "aimed_percent"),
    [(1, 5, 90, 1.5, 25), (5, 9, 45, 2, 45), (40, 24, 8, 4, 60)],
)
def test_later_waves_stride_further_and_fire_harder(
    level, stride, reload_ticks, bomb_speed, aimed_percent
):
    world = new_game(1)
    world.level = level
    wait_for(world, EventKind.STEP)
    assert world.horde.front[0].box.x / UNITS_PER_PIXEL == 34 + stride
    wait_for(world, EventKind.BOMB)
    assert world.bombs[0].dy / UNITS_PER_PIXEL == bomb_speed
    assert (world.wave.reload_ticks, world.wave.aimed_percent) == (reload_ticks, aimed_percent)


@pytest.mark.parametrize(("level", "foot_after"), [(7, 135), (8, 138), (10, 144), (99, 286)])
def test_drops_deepen_after_the_seventh_wave_but_never_pass_the_ground(level, foot_after):
    world = quiet()
    world.level = level
    wait_for(world, EventKind.DROP)
    assert foot(world) == foot_after


def test_the_game_is_over_when_an_alien_gets_below_the_top_of_the_command_center():
    world = quiet()
    world.horde = Horde.standing_on(to_units(261), 0)
    wait_for(world, EventKind.DROP)
    assert (foot(world), world.outcome) == (270, None)
    wait_for(world, EventKind.INVADED)
    assert (foot(world), world.outcome, world.lives) == (279, "lost", 3)


def test_dead_rows_do_not_count_as_having_landed():
    world = quiet()
    world.horde = Horde.standing_on(to_units(270), 0)
    for alien in world.horde.front:
        world.horde.remove(alien)
    wait_for(world, EventKind.DROP)
    assert world.outcome is None
