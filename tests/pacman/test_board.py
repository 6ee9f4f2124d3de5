from copy import deepcopy

from games.core.controls import Way
from games.pacman.board import Board, Cell, Ground, distances_from, path_back
from games.pacman.pieces import Coins
from games.pacman.rules import classic_board

BOARD = Board(("@@@@@", "@#E#@", "@#o#@", "@###@", "@@@x@"))


def test_corridors_lead_only_to_corridors_and_never_round_the_edge():
    assert BOARD.corridors[Cell(0, 0)] == {Way.DOWN: (0, 1), Way.RIGHT: (1, 0)}
    assert BOARD.corridors[Cell(2, 0)] == {Way.LEFT: (1, 0), Way.RIGHT: (3, 0)}
    assert BOARD.corridors[Cell(2, 4)] == {Way.LEFT: (1, 4)}


def test_ghosts_may_use_the_door_and_the_lair_too():
    assert BOARD.ghost_ways.keys() - BOARD.corridors.keys() == {(2, 1), (2, 2)}
    assert BOARD.ghost_ways[Cell(2, 1)] == {Way.UP: (2, 0), Way.DOWN: (2, 2)}


def test_exits_come_up_left_down_right():
    exits = Board(("@@@",) * 3).corridors[Cell(1, 1)]
    assert list(exits) == [Way.UP, Way.LEFT, Way.DOWN, Way.RIGHT]


def test_all_is_filler_beyond_the_edges():
    assert {BOARD.ground(*at) for at in [(-1, 0), (0, -1), (5, 0), (0, 5)]} == {Ground.FILLER}
    assert BOARD.ground(2, 1) is Ground.DOOR


def test_distances_go_round_walls_and_come_nearest_first():
    distances = distances_from(Cell(2, 4), BOARD.corridors)
    assert distances[Cell(4, 4)] == 14
    assert list(distances.values()) == list(range(15))


def test_a_path_takes_the_shorter_way_round():
    exits = Board(("@@@@", "@##@", "@@@@")).corridors
    path = path_back(Cell(2, 2), distances_from(Cell(3, 0), exits), exits)
    assert path == ((2, 2), (3, 2), (3, 1), (3, 0))


def test_coins_are_a_set_in_reading_order():
    coins = Coins.on([Cell(99, 1), Cell(0, 1), Cell(5, 0)], height=3)
    copy = deepcopy(coins)
    coins.remove(Cell(0, 1))
    assert (list(coins), len(coins)) == ([(5, 0), (99, 1)], 2)
    assert Cell(0, 1) not in coins
    assert Cell(0, 1) in copy


def test_the_built_in_board_is_symmetrical_with_no_dead_end_or_lost_corridor():
    plan = classic_board()
    assert (plan.counts, plan.warnings) == ({"coins": 254, "rows": 30, "columns": 28}, ())
    assert all(row == row[::-1] for row in plan.board.rows)
    assert min(map(len, plan.board.corridors.values())) == 2
    assert set(plan.reachable) == set(plan.board.corridors)
