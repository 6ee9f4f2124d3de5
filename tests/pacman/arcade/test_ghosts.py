from itertools import pairwise

import pytest

from games.core.controls import ALL_WAYS, IDLE, Way
from games.pacman.arcade.minds import target_of, way_toward
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.pieces import GhostState
from games.pacman.arcade.rules import new_game
from games.pacman.board import Cell
from games.pacman.events import EventKind
from games.pacman.pieces import Coins, GhostColour
from tests.pacman.arcade.setups import begun, feed, loose, pixels_a_second, put, quiet
from tests.playing import kinds, ticks_until, wait, wait_for

RED, BLUE, YELLOW, PINK = GhostColour


def chasing():
    world = quiet()
    world.wave_ticks = 8 * 60
    return world


@pytest.mark.parametrize(
    ("facing", "pink", "blue"),
    [
        (Way.UP, (6, 7), (8, 17)),
        (Way.LEFT, (2, 11), (4, 21)),
        (Way.DOWN, (6, 15), (8, 25)),
        (Way.RIGHT, (10, 11), (12, 21)),
    ],
)
def test_red_targets_him_pink_four_ahead_and_blue_doubles_the_line_from_red(facing, pink, blue):
    world = chasing()
    put(world.pacman, 6, 11, facing)
    loose(world, RED, 4, 1, Way.LEFT)
    targets = [target_of(world.ghosts[colour], world.situation()) for colour in (RED, PINK, BLUE)]
    assert targets == [(6, 11), pink, blue]


@pytest.mark.parametrize(("x", "is_bold"), [(11, True), (10, False)])
def test_yellow_targets_him_from_eight_tiles_and_its_corner_when_nearer(x, is_bold):
    world = chasing()
    target = target_of(loose(world, YELLOW, x, 28, Way.LEFT), world.situation())
    assert target == ((3, 28) if is_bold else (2, 30))


def test_each_scatters_to_its_own_corner():
    world = quiet()
    targets = [target_of(ghost, world.situation()) for ghost in world.ghosts]
    assert targets == [(25, -3), (25, 30), (2, 30), (2, -3)]


@pytest.mark.parametrize(
    ("target", "way"),
    [((6, 11), Way.UP), ((4, 13), Way.LEFT), ((8, 13), Way.DOWN), ((9, 12), Way.RIGHT)],
)
def test_the_nearest_exit_wins_and_ties_go_up_left_down_right(target, way):
    assert way_toward(Cell(*target), quiet().layout.board.corridors[Cell(6, 11)]) is way


@pytest.mark.parametrize(("x", "y", "way"), [(1, 25, Way.LEFT), (12, 23, Way.DOWN)])
def test_a_ghost_turns_towards_its_target_at_a_junction(x, y, way):
    world = chasing()
    put(world.pacman, x, y, Way.DOWN if x == 1 else Way.UP)
    red = loose(world, RED, 10, 20, Way.LEFT)
    wait(world, 10)
    assert red.facing is way


def test_a_ghost_never_reverses_within_a_wave_even_with_him_behind_it():
    world = chasing()
    red = loose(world, RED, 5, 28, Way.RIGHT)
    ways = []
    while world.phase is Phase.PLAYING:
        world.step(IDLE)
        ways.append(red.facing)
    assert len(set(ways)) == 4
    assert not any(one is other.opposite for one, other in pairwise(ways))


@pytest.mark.parametrize(
    ("level", "waves"),
    [
        (1, [7, 20, 7, 20, 5, 20, 5]),
        (2, [7, 20, 7, 20, 5]),
        (4, [7, 20, 7, 20, 5]),
        (5, [5, 20, 5, 20, 5]),
    ],
)
def test_scatter_and_chase_alternate_and_then_chase_lasts(level, waves):
    world = quiet(level)
    for index, length in enumerate(waves):
        assert world.is_scatter == (index % 2 == 0)
        assert (
            ticks_until(world, EventKind.SCATTER if index % 2 else EventKind.CHASE) == length * 60
        )
    world.wave_ticks += 10**6
    assert not world.is_scatter


@pytest.mark.parametrize("second", [7, 27])
def test_the_end_of_a_wave_reverses_them(second):
    world = quiet()
    world.wave_ticks = second * 60 - 1
    red = loose(world, RED, 14, 1, Way.LEFT)
    wait(world, 20)
    assert (red.facing, red.cell.y) == (Way.RIGHT, 1)


@pytest.mark.parametrize("level", [1, 17])
def test_a_power_dot_reverses_them_even_where_it_frightens_nobody(level):
    world = quiet(level)
    red = loose(world, RED, 14, 1, Way.LEFT)
    feed(world, power=True)
    wait(world, 20)
    assert (red.facing, red.is_frightened) == (Way.RIGHT, level == 1)


@pytest.mark.parametrize(
    ("level", "length"),
    list(enumerate([6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0], start=1)),
)
def test_fright_lasts_by_level_warns_of_its_end_and_stops_the_wave_clock(level, length):
    world = quiet(level)
    feed(world, power=True)
    clock, ticks, warnings, events = world.wave_ticks, 0, 0, []
    while world.ghosts[RED].is_frightened:
        warnings += world.is_fright_ending
        events += world.step(IDLE)
        ticks += 1
    assert (ticks, warnings, world.wave_ticks) == (length * 60, min(length, 2) * 60, clock)
    assert kinds(events) == ([EventKind.WARNING, EventKind.CALM] if length else [])


def test_frightened_ghosts_turn_at_random_but_not_back():
    ways = set()
    for seed in range(20):
        world = quiet(seed=seed)
        feed(world, power=True)
        red = loose(world, RED, 7, 11, Way.LEFT)
        wait(world, 15)
        ways.add(red.facing)
    assert ways == {Way.UP, Way.LEFT, Way.DOWN}


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_eyes_find_their_bed_from_anywhere_and_come_out_as_a_ghost(level):
    for index, cell in enumerate(list(new_game(0, level).layout.board.corridors)[::25]):
        world = new_game(0, level)
        world.phase, world.dots, world.lair.freed = Phase.PLAYING, Coins.on((), 30), 3
        world.ghosts[RED].state = GhostState.WAITING
        way = next(iter(world.layout.board.corridors[cell]))
        ghost = put(world.ghosts[index % 4], *cell, way)
        ghost.state = GhostState.RETURNING
        revival = wait_for(world, EventKind.REVIVE, most_ticks=240)
        assert revival[1:] == (*world.layout.bed(ghost.colour), ghost.colour)
        wait(world, 85)
        assert (ghost.state, world.lives) == (GhostState.ROAMING, 3)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_no_wall_that_he_can_stop_at_is_a_hiding_place(level):
    for cell, exits in new_game(0, level).layout.board.corridors.items():
        for way in (way for way in ALL_WAYS if way not in exits and way.opposite in exits):
            world = new_game(0, level)
            world.phase, world.wave_ticks = Phase.PLAYING, 100 * 60
            put(world.pacman, *cell, way)
            assert ticks_until(world, EventKind.CAUGHT) < 15 * 60


def releases(world):
    """How many dots he has eaten when each ghost leaves, while they cannot reach him."""
    found = {}
    for dots in range(100):
        for event in (feed(world) if dots else []) + wait(world, 3):
            if event.kind == EventKind.RELEASE:
                found[event.value] = dots
    return [found[colour] for colour in (PINK, BLUE, YELLOW)]


@pytest.mark.parametrize(("level", "dots"), [(1, [0, 30, 90]), (2, [0, 0, 50]), (3, [0, 0, 0])])
def test_each_ghost_leaves_after_its_own_count_of_dots(level, dots):
    world = begun(level)
    world.ghosts[RED].state = GhostState.WAITING
    assert releases(world) == dots


def after_a_death(level, dots_left=244):
    world = begun(level)
    world.dots_left = dots_left
    wait(world, 50)
    loose(world, RED, 3, 28, Way.RIGHT)
    wait_for(world, EventKind.GO)
    world.ghosts[RED].state = GhostState.WAITING
    world.dots = Coins.on((), 30)
    return world


def test_after_a_death_the_wave_clock_restarts_and_they_leave_at_7_17_and_32_dots():
    world = after_a_death(3)
    assert world.wave_ticks == 0
    assert releases(world) == [7, 17, 32]


def test_four_seconds_without_a_dot_frees_the_next():
    world = begun()
    wait(world, 100)
    feed(world)
    for colour, wanted in ((BLUE, 239), (YELLOW, 240)):
        began_at, event = world.tick, wait_for(world, EventKind.RELEASE)
        ticks = world.tick - began_at
        assert (ticks, event.value) == (wanted, colour)


@pytest.mark.parametrize(
    ("levels", "dots"),
    [
        ((1,), 20),
        ((2,), 30),
        ((3, 5), 40),
        ((6, 8), 50),
        ((9, 11), 60),
        ((12, 14), 80),
        ((15, 18), 100),
        ((19, 99), 120),
    ],
)
def test_red_gains_five_points_of_speed_twice_and_stops_scattering(levels, dots):
    for level in levels:
        world = quiet(level)
        for left, gain in ((dots + 1, 0), (dots, 5), (dots // 2 + 1, 5), (dots // 2, 10)):
            world.dots_left = left
            for colour, extra in ((RED, gain), (PINK, 0)):
                ghost = loose(world, colour, 15, 1, Way.LEFT)
                share = (world.difficulty.speeds.ghost + extra) / 100
                assert pixels_a_second(world, ghost) == pytest.approx(75.76 * share, abs=0.01)
                target = target_of(ghost, world.situation())
                assert (target == world.layout.corner(colour)) == (not extra)


def test_after_a_death_red_keeps_his_temper_until_the_last_ghost_leaves():
    world = after_a_death(1, dots_left=15)
    world.lair.freed = 2
    began_at, event = world.tick, wait_for(world, EventKind.FURY)
    ticks = world.tick - began_at
    assert (ticks, event.value, world.ghosts[YELLOW].state) == (240, 1, GhostState.LEAVING)
