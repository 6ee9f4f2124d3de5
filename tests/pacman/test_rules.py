from itertools import pairwise

import pytest

from games.core.controls import Way
from games.pacman.board import Ground, distances_from
from games.pacman.events import EventKind
from games.pacman.patrols import Patrol
from games.pacman.pieces import GhostColour
from games.pacman.rules import new_game
from tests.pacman.setups import game, press, unhaunted, walk, with_one_ghost
from tests.playing import wait


def trails(world, steps):
    """Each ghost's cells, from its bed on, while PacMan stands where none of them goes."""
    visited = {cell for patrol in world.patrols for cell in patrol.way_out + patrol.route}
    world.pacman.cell = min(world.board.corridors.keys() - visited)
    seen = [[ghost.cell for ghost in world.ghosts]]
    wait(world, 105)
    for _ in range(steps):
        wait(world, 15)
        seen.append([ghost.cell for ghost in world.ghosts])
    return list(zip(*seen, strict=True))


def test_a_coin_scores_one_and_only_once():
    world = unhaunted("oP*@**")
    events = walk(world, Way.RIGHT, Way.RIGHT, Way.LEFT)
    assert (world.score, list(world.coins), events) == (
        1,
        [(4, 0), (5, 0)],
        [(EventKind.COIN, 2, 0, 2)],
    )


def test_the_last_coin_wins():
    world = unhaunted("oP**@")
    assert press(world, Way.RIGHT, 60)[1:] == [(EventKind.COIN, 3, 0, 0), (EventKind.WON, 3, 0, 0)]
    assert (world.outcome, world.score, world.lives, world.tick) == ("won", 2, 1, 9)


@pytest.mark.parametrize("colour", GhostColour)
def test_walking_into_a_ghost_loses_the_only_life(colour):
    world = with_one_ghost("oP@@*", 2, 3, colour=colour)
    assert press(world, Way.RIGHT) == [(EventKind.CAUGHT, 2, 0, colour)]
    assert (world.outcome, world.lives) == ("lost", 0)


def test_a_ghost_that_walks_into_him_wins():
    world = with_one_ghost("oP@@*", 3, 2, 1)
    wait(world, 300)
    assert (world.outcome, world.tick) == ("lost", 135)


def test_he_cannot_swap_cells_with_a_ghost():
    world = with_one_ghost("oP@@*", 2, 1)
    wait(world, 119)
    press(world, Way.RIGHT)
    assert (world.outcome, world.pacman.cell, world.ghosts[0].cell) == ("lost", (2, 0), (2, 0))


def test_stepping_away_as_a_ghost_arrives_is_safe():
    world = with_one_ghost("o@P@*", 3, 2)
    wait(world, 119)
    press(world, Way.LEFT)
    assert (world.outcome, world.ghosts[0].cell) == (None, (2, 0))


@pytest.mark.parametrize("beat", [(2, 3), (3, 2)], ids=["already there", "arriving"])
def test_a_ghost_on_the_last_coin_beats_it(beat):
    world = with_one_ghost("oP*@", *beat)
    wait(world, 119)
    kinds = {event.kind for event in press(world, Way.RIGHT)}
    assert (world.outcome, world.score) == ("lost", 0)
    assert kinds - {EventKind.RELEASE} == {EventKind.CAUGHT}


def test_four_ghosts_start_apart_in_the_lair():
    world = new_game(0)
    assert [ghost.colour.name for ghost in world.ghosts] == ["RED", "BLUE", "YELLOW", "PINK"]
    assert len({ghost.cell for ghost in world.ghosts} & set(world.board.cells(Ground.LAIR))) == 4


def test_ghosts_wait_two_seconds_and_then_step_four_times_a_second():
    world = new_game(0)
    moves, releases = [], []
    for _ in range(170):
        releases += [world.tick for event in wait(world, 1) if event.kind == EventKind.RELEASE]
        moves += [world.tick for ghost in world.ghosts if ghost.moved_at == world.tick]
    assert (releases, moves) == ([120], sorted([120, 135, 150, 165] * 4))


def test_a_ghost_looks_the_way_that_it_last_went():
    world = with_one_ghost("oP@@*", 3, 4)
    ghost = world.ghosts[0]
    wait(world, 134)
    assert (ghost.came_from, ghost.cell, ghost.facing) == ((3, 0), (4, 0), Way.RIGHT)
    wait(world, 1)
    assert (ghost.came_from, ghost.cell, ghost.facing) == ((4, 0), (3, 0), Way.LEFT)


def test_a_patrol_turns_at_each_haunt_without_a_pause():
    patrol = Patrol(way_out=tuple("oEa"), route=tuple("abcd"))
    assert "".join(map(patrol.cell_after, range(16))) == "oEabcdcbabcdcbab"


@pytest.mark.parametrize("seed", range(4))
def test_a_ghost_takes_shortest_paths_to_one_haunt_and_then_between_both(seed):
    world = new_game(seed)
    for patrol, trail in zip(world.patrols, trails(world, 300), strict=True):
        first, second = patrol.haunts
        distances = distances_from(first, world.board.ghost_ways)
        out, leg = distances[trail[0]], distances[second]
        assert trail.index(first) == out
        assert trail[out::leg][:5] == (first, second, first, second, first)
        assert all(abs(a.x - b.x) + abs(a.y - b.y) == 1 for a, b in pairwise(trail))
        assert {world.board.ground(*cell) for cell in trail[out:]} == {Ground.CORRIDOR}


def test_ghosts_ignore_pacman():
    idle, busy = new_game(3), new_game(3)
    wait(idle, 200)
    press(busy, Way.LEFT, 200)
    assert idle.pacman != busy.pacman
    assert idle.ghosts == busy.ghosts


def test_ghosts_share_cells_on_the_smallest_board():
    world = game("o*P")
    assert {ghost.cell for ghost in world.ghosts} == {(0, 0)}
    wait(world, 120)
    assert {ghost.cell for ghost in world.ghosts} == {(1, 0)}
    assert {frozenset(patrol.haunts) for patrol in world.patrols} == {frozenset([(1, 0), (2, 0)])}


def test_a_second_haunt_is_seven_tenths_as_far_as_it_could_be_or_more():
    shares = set()
    for seed in range(100):
        for patrol in game("oP" + "*" * 20, seed=seed).patrols:
            first, second = (cell.x for cell in patrol.haunts)
            shares.add(100 * abs(second - first) // max(first - 1, 21 - first))
    assert (min(shares), max(shares)) == (70, 100)


def test_the_seed_picks_the_haunts():
    def haunts(seed):
        return tuple(patrol.haunts for patrol in new_game(seed).patrols)

    deals = [haunts(seed) for seed in range(20)]
    assert len(set(deals)) == 20
    assert haunts(7) == deals[7]


@pytest.mark.parametrize("seed", range(5))
def test_first_haunts_differ_and_lie_where_pacman_can_go(seed):
    world = game("@@#P***oE@@@", seed=seed)
    assert sorted(patrol.haunts[0].x for patrol in world.patrols) == [3, 4, 5, 6]
