from copy import deepcopy

import pytest

from games.core.controls import ALL_WAYS, Controls, Way
from games.pacman.events import EventKind
from tests.pacman.setups import press, unhaunted, walk
from tests.playing import wait

UP, LEFT, DOWN, RIGHT = ALL_WAYS
HALL = "oP" + "*" * 98
SIDE_TURNING = ("######*###", "######*###", "oP********")


@pytest.mark.parametrize("way", Way)
def test_a_press_moves_him_one_cell_at_once_and_he_faces_that_way(way):
    world = unhaunted("o****", "*****", "**P**", "*****", "*****")
    press(world, way)
    pacman = world.pacman
    assert (pacman.cell, pacman.facing) == ((2 + way.dx, 2 + way.dy), way)
    wait(world, 60)
    assert (pacman.steps, pacman.came_from, pacman.moved_at) == (1, (2, 2), 1)


@pytest.mark.parametrize(("ticks", "steps"), [(8, 1), (9, 2), (16, 2), (17, 3), (60, 8)])
def test_a_held_key_repeats_eight_times_in_a_second_and_stops_when_let_go(ticks, steps):
    world = unhaunted(HALL)
    press(world, RIGHT, ticks)
    wait(world, 30)
    assert world.pacman.cell == (1 + steps, 0)


def test_mashing_makes_ten_steps_a_second_at_most():
    world = unhaunted(HALL)
    wait(world, 300, Controls(RIGHT, RIGHT))
    assert world.pacman.steps == 50


def test_a_press_on_the_heels_of_another_waits_and_is_not_lost():
    world = unhaunted("oP*", "##*")
    press(world, RIGHT)
    press(world, DOWN)
    wait(world, 20)
    assert (world.pacman.cell, world.pacman.moved_at) == ((2, 1), 7)


@pytest.mark.parametrize("obstacle", "#=xoE")
def test_a_blocked_move_changes_nothing(obstacle):
    world = unhaunted(f"#{obstacle}##", "*P*o")
    still = deepcopy(world)
    assert press(world, UP, 30) == [(EventKind.BUMP, 1, 1, 0)]
    wait(still, 30)
    assert world == still


@pytest.mark.parametrize("way", [UP, LEFT])
def test_he_does_not_wrap_round_an_open_edge(way):
    world = unhaunted("P**", "*o*", "***")
    press(world, way, 30)
    assert world.pacman.cell == (0, 0)


def test_a_blocked_key_after_a_single_step_neither_moves_nor_turns_him():
    world = unhaunted(*SIDE_TURNING)
    press(world, RIGHT, 4)
    press(world, UP, 60)
    assert (world.pacman.cell, world.pacman.facing) == ((2, 2), RIGHT)


def test_a_blocked_press_at_a_standstill_is_not_kept_for_later():
    world = unhaunted("##*#", "oP**")
    press(world, UP)
    wait(world, 9, Controls(RIGHT))
    assert world.pacman.cell == (3, 1)


def test_holding_a_turn_early_carries_a_runner_to_it_at_an_even_pace():
    world = unhaunted(*SIDE_TURNING)
    press(world, RIGHT, 10)
    events = press(world, UP, 60)
    assert (world.pacman.cell, world.pacman.moved_at) == ((6, 0), 1 + 6 * 8)
    assert {event.kind for event in events} == {EventKind.COIN}


def test_letting_go_of_an_early_turn_stops_him():
    world = unhaunted(*SIDE_TURNING)
    press(world, RIGHT, 10)
    press(world, UP, 8)
    wait(world, 60)
    assert world.pacman.cell == (4, 2)


@pytest.mark.parametrize(("early_ticks", "end"), [(1, (6, 0)), (18, (6, 0)), (19, (9, 2))])
def test_a_runner_remembers_a_tapped_turn_for_three_tenths_of_a_second(early_ticks, end):
    world = unhaunted(*SIDE_TURNING)
    press(world, RIGHT, 40 - early_ticks)
    press(world, UP)
    wait(world, 60, Controls(RIGHT))
    assert world.pacman.cell == end


def test_a_runner_who_has_stopped_is_not_carried_on():
    world = unhaunted(*SIDE_TURNING)
    press(world, RIGHT, 10)
    wait(world, 8)
    walk(world, UP)
    press(world, UP, 60)
    assert world.pacman.cell == (3, 2)


def test_a_runner_turns_back_on_his_next_step():
    world = unhaunted(HALL)
    press(world, RIGHT, 18)
    press(world, LEFT, 7)
    assert (world.pacman.cell, world.pacman.facing, world.pacman.moved_at) == ((3, 0), LEFT, 25)
