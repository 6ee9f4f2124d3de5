from math import atan2, degrees, hypot

import pytest

from games.breakout.arcade.capsules import POWERS, Power
from games.breakout.arcade.pieces import TOP_SPEED
from games.breakout.arcade.rules import new_game
from games.breakout.arcade.wall import Cell
from games.breakout.events import EventKind
from games.breakout.pieces import COURT
from games.core.controls import IDLE, Controls
from games.core.units import UNITS_PER_PIXEL, to_pixels, to_units
from tests.breakout.arcade.setups import SPARE_ROW, court, give, hover, land, miss, strike, throw
from tests.playing import play

ACT = Controls(act=True)


def speed_of(ball):
    return pytest.approx(hypot(ball.dx, ball.dy), abs=2)


def test_the_game_is_lost_with_the_third_ball():
    world = new_game(1)
    for left in (2, 1, 0):
        assert not world.outcome
        miss(world)
        assert world.lives == left
        play(world, 42)
    assert world.outcome == "lost"


def test_a_ball_that_is_not_served_leaves_after_five_seconds():
    world = new_game(1)
    assert play(world, 299) == []
    assert play(world, 1) == [EventKind.SERVE]


@pytest.mark.parametrize("dx", [-10, 10])
def test_the_point_of_contact_alone_sets_direction_and_angle(dx):
    balls = [land(court(SPARE_ROW), offset, dx) for offset in range(-24, 25)]
    angles = [round(degrees(atan2(ball.dx, -ball.dy))) for ball in balls]
    assert angles == sorted(angles)
    assert (angles[0], angles[22], angles[25], angles[-1]) == (-60, -12, 12, 60)
    assert len(set(angles)) == 12
    assert min(map(abs, angles)) == 12


def test_the_ball_speeds_up_at_returns_4_8_and_12():
    world = court(SPARE_ROW)
    speeds = [speed_of(land(world)) for _ in range(17)]
    assert speeds == [164] * 3 + [180] * 4 + [196] * 4 + [212] * 6


def test_the_ball_speeds_up_only_on_first_reaching_the_top():
    world = court(SPARE_ROW)
    for _ in range(2):
        throw(world, 200, 9, 10, -100)
        world.step(IDLE)
        assert speed_of(land(world)) == 180


def test_a_serve_resets_the_speed():
    world = court(SPARE_ROW)
    world.returns, world.has_reached_top = 12, True
    miss(world)
    play(world, 43, ACT)
    assert speed_of(world.balls[0]) == 164


@pytest.mark.parametrize(
    ("mark", "points"), [*zip("BTGYORPVW", range(10, 100, 10), strict=True), ("!", 50)]
)
def test_blocks_score_by_colour(mark, points):
    world = court(SPARE_ROW, "", mark)
    strike(world, 2, 0)
    assert (world.score, world.wall[Cell(2, 0)]) == (points, ".")


def test_every_three_blocks_raise_the_multiplier_up_to_five_until_the_paddle_is_met():
    world = court(SPARE_ROW, "B" * 15, "B" * 15)
    cells = [(2, column) for column in range(15)] + [(1, 5)]
    points = [e.value for cell in cells for e in strike(world, *cell) if e.kind == EventKind.POINTS]
    assert points == [10] * 3 + [20] * 3 + [30] * 3 + [40] * 3 + [50] * 4
    land(world)
    assert world.multiplier == 1


@pytest.mark.parametrize(("mark", "hits", "points"), [("2", 2, 100), ("3", 3, 150)])
def test_a_tough_block_cracks_further_with_each_hit(mark, hits, points):
    world = court(SPARE_ROW, mark)
    looks = set()
    for _ in range(hits):
        assert world.score == 0
        looks.add(world.wall[Cell(1, 0)])
        strike(world, 1, 0)
    assert (len(looks), world.score) == (hits, points)


def test_steel_never_breaks_and_need_not():
    world = court("#.B")
    for _ in range(9):
        strike(world, 0, 0)
    assert not world.outcome
    strike(world, 0, 2)
    assert (world.wall[Cell(0, 0)], world.outcome, world.score) == ("#", "won", 1010)


def test_a_bomb_breaks_all_around_it_but_steel_and_sets_off_other_bombs():
    world = court(SPARE_ROW, "GGGGGG", "G3#GGG", "GG!!GG", "GG.GGG")
    strike(world, 3, 2)
    assert play(world, 14).count(EventKind.BLAST) == 2
    assert [row[:6] for row in world.wall.rows[1:]] == ["GGGGGG", "G.#..G", "G....G", "G....G"]


def test_a_cleared_wall_is_followed_by_the_next():
    world = new_game(1)
    world.wall = court("B").wall
    strike(world, 0, 0)
    assert play(world, 108) == [EventKind.LEVEL]
    assert (world.level, world.lives, world.wall) == (2, 3, new_game(1, 2).wall)


def test_the_walls_go_round_again_with_more_speed_and_less_paddle():
    worlds = [new_game(1, level) for level in (1, 2, 14, 15, 29, 200)]
    assert worlds[3].wall == worlds[0].wall
    assert [world.speed for world in worlds] == [164, 173, 281, 322, 480, TOP_SPEED]
    assert [to_pixels(world.paddle.box.width) for world in worlds] == [44, 44, 44, 38, 32, 26]


def test_the_fifth_block_drops_a_capsule_and_only_one_falls_at_a_time():
    world = court(SPARE_ROW, "B" * 15)
    drops = [
        any(e.kind == EventKind.CAPSULE for e in strike(world, 1, column)) for column in range(15)
    ]
    assert drops == [False] * 4 + [True] + [False] * 10
    hover(world, 220)
    assert world.capsules.falling is None


@pytest.mark.parametrize("level", range(1, 7))
def test_each_early_level_introduces_one_more_kind_of_capsule(level):
    world, dropped = new_game(1, level), []
    for _ in range(80):
        world.wall, world.capsules.falling = court(SPARE_ROW, "B").wall, None
        world.capsules.blocks_to_next = 1
        strike(world, 1, 0)
        dropped.append(world.capsules.falling)
    assert [capsule.power for capsule in dropped if capsule.is_new] == [POWERS[level - 1]]
    assert {capsule.power for capsule in dropped} == set(POWERS[:level])


def test_wide_lasts_twelve_seconds_and_keeps_the_paddle_inside_the_rails():
    world = court(SPARE_ROW)
    play(world, 9, Controls(aim=0))
    give(world, Power.WIDE)
    hover(world, 719)
    assert (world.paddle.box.x, world.paddle.box.width, world.score) == (COURT.x, to_units(66), 100)
    assert hover(world, 1) == [EventKind.FADE]
    assert world.paddle.box.width == to_units(44)


def test_a_paddle_power_replaces_the_last_and_goes_with_the_ball():
    world = court(SPARE_ROW)
    give(world, Power.WIDE)
    give(world, Power.LASER)
    assert (world.power, world.paddle.box.width) == (Power.LASER, to_units(44))
    miss(world)
    play(world, 42)
    assert world.power is None


def test_slow_takes_a_third_off_the_speed_for_ten_seconds():
    world = court(SPARE_ROW)
    ball = land(world)
    give(world, Power.SLOW)
    assert speed_of(ball) == 109
    hover(world, 599)
    assert world.speed == 109
    hover(world, 1)
    assert world.speed == 164


def test_catch_holds_the_ball_where_it_lands_until_it_is_let_go():
    world = court(SPARE_ROW)
    give(world, Power.CATCH)
    ball = land(world, -20)
    play(world, 30, Controls(aim=90))
    assert (ball.is_served, round(ball.box.centre[0] / UNITS_PER_PIXEL)) == (False, 71)
    world.step(ACT)
    assert ball.dx < ball.dy < 0


def test_three_balls_go_three_ways_and_only_the_last_one_costs_a_life():
    world = court(SPARE_ROW)
    for _ in range(2):
        give(world, Power.TRIPLE)
    assert len({(ball.dx, ball.dy) for ball in world.balls}) == len(world.balls) == 3
    for lives in (3, 3, 2):
        world.balls[0].box = world.balls[0].box._replace(x=COURT.x + to_units(9), y=COURT.bottom)
        world.step(IDLE)
        assert world.lives == lives


def test_the_laser_fires_from_both_ends_twice_a_second_and_steel_stops_it():
    world = court("B" * 15, "......G.#")
    assert EventKind.FIRE not in play(world, 1, ACT)
    world.balls[0].stick(world.paddle.box, 0)
    give(world, Power.LASER)
    assert play(world, 31, ACT).count(EventKind.FIRE) == 2
    assert world.wall.rows == ["B" * 15, "........#......"]


def test_an_extra_ball_is_added_up_to_five():
    world, lives = court(SPARE_ROW), []
    for _ in range(3):
        give(world, Power.EXTRA)
        lives.append(world.lives)
    assert lives == [4, 5, 5]


@pytest.mark.parametrize(("blocks", "seconds"), [(6, 6), (7, 30)])
def test_lightning_helps_when_nothing_has_been_hit_for_a_while(blocks, seconds):
    world = court("B" * blocks)
    assert EventKind.LIGHTNING not in hover(world, 60 * seconds - 1)
    assert EventKind.LIGHTNING in hover(world, 1)
    assert hover(world, 120).count(EventKind.LIGHTNING) == 1
    assert world.wall.blocks_left == blocks - 2


def test_a_ball_shut_in_by_steel_is_nudged_and_then_handed_back():
    world = court(SPARE_ROW, "#####", "#...#", "#...#", "#####")
    ball = throw(world, 40, 44, 100, 100)
    play(world, 239)
    assert (abs(ball.dx), abs(ball.dy)) == (100, 100)
    play(world, 60)
    assert abs(ball.dx) != abs(ball.dy)
    assert EventKind.RECALL in play(world, 601)
    assert (ball.box.bottom, world.lives) == (world.paddle.box.y, 3)


@pytest.mark.parametrize("level", [5, 10, 12, 26, 41, 68, 208])
def test_no_ball_is_ever_inside_a_block_or_a_rail_at_any_speed(level):
    world = new_game(level, level)
    world.lives = 99
    for tick in range(2000):
        aim = to_pixels(world.balls[0].box.centre[0]) + tick % 23 - 11 if world.balls else 128
        world.step(Controls(act=True, aim=aim))
        for ball in world.balls:
            assert not world.wall.blocks_in(ball.box)
            assert COURT.x <= ball.box.x <= COURT.right - ball.box.width
            assert ball.box.y >= COURT.y
    assert world.score
