from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.breakout.events import EventKind
from games.breakout.pieces import COURT, Ball, Block
from games.breakout.rules import new_game
from games.core.controls import IDLE, Controls, Way
from games.core.units import box_in_units, to_pixels, to_units

FAR_BLOCK = (8, 8, 24, 11)


def flying(x, y, dx, dy, blocks=()):
    """A ball in flight, with places in pixels and speeds in pixels a tick."""
    world = new_game(1)
    world.ball = Ball(box_in_units(x, y, 7, 7), to_units(dx), to_units(dy))
    world.blocks = [Block(box_in_units(*box), 0) for box in (*blocks, FAR_BLOCK)]
    return world


def heading(world):
    return world.ball.dx // abs(world.ball.dx), world.ball.dy // abs(world.ball.dy)


def test_the_wall_is_five_rows_of_ten_long_blocks_in_alternating_colours():
    world = new_game(1)
    rows = [world.blocks[first : first + 10] for first in range(0, 50, 10)]
    assert len(world.blocks) == 50
    assert all(len({block.box.y for block in row}) == 1 for row in rows)
    assert all(a.colour != b.colour for row in rows for a, b in pairwise(row))
    assert all(block.box.width >= 2 * world.ball.box.width for block in world.blocks)


def test_the_ball_rides_on_the_paddle_until_it_is_served():
    world = new_game(1)
    for _ in range(10):
        world.step(Controls(held=Way.LEFT))
    assert world.ball.box.centre[0] == world.paddle.box.centre[0] == to_units(88)
    world.step(Controls(act=True))
    assert world.ball.dy < 0


@pytest.mark.parametrize(("aim", "centre"), [(60, 60), (0, 30), (256, 226)])
def test_the_paddle_follows_the_mouse_as_far_as_the_rails(aim, centre):
    world = new_game(1)
    for _ in range(6):
        world.step(Controls(aim=aim))
    assert world.paddle.box.centre[0] == to_units(centre)


@pytest.mark.parametrize(
    ("ball", "after"),
    [((9, 100, -2, 2), (1, 1)), ((240, 100, 2, -2), (-1, -1)), ((100, 9, 2, -2), (1, 1))],
)
def test_the_ball_bounces_off_the_sides_and_the_top(ball, after):
    world = flying(*ball)
    assert [event.kind for event in world.step(IDLE)] == [EventKind.RAIL]
    assert heading(world) == after


@pytest.mark.parametrize("dx", [-1, 1])
def test_the_paddle_keeps_the_balls_x_direction_and_sets_only_how_steep_it_leaves(dx):
    across = []
    for x in range(102, 148, 3):
        world = flying(x, 200, dx, 2)
        world.step(IDLE)
        assert heading(world) == (dx, -1)
        across.append(world.ball.dx)
    assert across == sorted(across)
    assert len(set(across)) == 7


def test_the_paddle_lets_a_rising_ball_through():
    world = flying(120, 208, 1, -2)
    assert world.step(IDLE) == []
    assert world.ball.box.y == to_units(206)


@pytest.mark.parametrize(
    ("ball", "after"),
    [((105, 112, 2, -2), (1, 1)), ((92, 103, 2, -2), (-1, -1)), ((92, 112, 2, -2), (-1, 1))],
    ids=["below", "side", "corner"],
)
def test_a_block_vanishes_scores_1_and_turns_the_ball_on_the_axis_struck(ball, after):
    world = flying(*ball, blocks=[(100, 100, 24, 11)])
    world.step(IDLE)
    assert (heading(world), world.score, len(world.blocks)) == (after, 1, 1)


def test_only_the_earliest_contact_counts_however_fast_the_ball():
    world = flying(105, 150, 1, -90, blocks=[(100, 89, 24, 11), (100, 100, 24, 11)])
    world.step(IDLE)
    assert [to_pixels(block.box.y) for block in world.blocks] == [89, 8]
    assert world.ball.box.y == to_units(111)


def test_a_ball_below_the_paddle_loses_and_play_stops():
    world = flying(20, 213, 1, 2)
    world.step(IDLE)
    assert world.outcome is None
    world.step(IDLE)
    world.step(IDLE)
    assert (world.outcome, world.lives, world.tick) == ("lost", 0, 2)


def test_the_last_block_wins():
    world = flying(15, 20, 1, -2)
    world.step(IDLE)
    assert world.outcome == "won"


@given(st.integers(0, 1000), st.lists(st.integers(-20, 20), min_size=1))
def test_the_ball_is_never_inside_a_block_or_a_rail(seed, errors):
    world = new_game(seed)
    for tick in range(300):
        aim = to_pixels(world.ball.box.centre[0]) + errors[tick % len(errors)]
        world.step(Controls(act=True, aim=aim))
        ball = world.ball.box
        assert COURT.x <= ball.x <= ball.right <= COURT.right
        assert not any(ball.overlaps(block.box) for block in world.blocks)
