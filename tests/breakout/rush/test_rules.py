from statistics import median

import pytest

from games.breakout.arcade.autopilot import Autopilot
from games.breakout.arcade.capsules import Power
from games.breakout.arcade.wall import Wall
from games.breakout.events import EventKind
from games.breakout.rush.autopilot import RushPilot
from games.breakout.rush.rules import STORM_BLOCKS, STORM_TICKS, new_game
from games.core.clock import seconds
from games.core.digest import digest
from tests.breakout.arcade.setups import give, hover, land, miss, strike
from tests.playing import fly, wait, wait_for

FULL_ROW = "B" * 15


def court(*rows):
    world = new_game(1)
    world.wall = Wall([row.ljust(15, ".") for row in rows])
    return world


@pytest.mark.parametrize(("offset", "points"), [(-22, 100), (-16, 100), (0, 0), (13, 0), (15, 100)])
def test_only_the_paddles_coloured_ends_make_a_tip_shot(offset, points):
    world = new_game(1)
    land(world, offset)
    assert (world.score, world.is_ablaze) == (points, bool(points))


def test_a_wide_paddle_has_its_tips_further_out():
    world = new_game(1)
    give(world, Power.WIDE)
    land(world, 20)
    assert world.streak == 0
    land(world, 28)
    assert world.streak == 1


def test_tip_shots_in_a_row_score_more_until_a_safe_return():
    world, gains = new_game(1), []
    for offset in (*[20] * 6, 0, 20):
        before = world.score
        land(world, offset)
        gains.append(world.score - before)
    assert gains == [100, 200, 300, 400, 500, 500, 0, 100]


def test_a_lost_life_ends_the_streak_and_the_blaze():
    world = new_game(1)
    land(world, 20)
    miss(world)
    assert (world.lives, world.streak, world.is_ablaze) == (4, 0, False)


def test_a_tip_shot_passes_over_steel_and_blows_up_one_block():
    world = court(FULL_ROW, FULL_ROW, "#.B3B...BBB")
    land(world, 20)
    for column in (0, 3, 9):
        strike(world, 2, column)
        wait(world, 10)
    assert world.wall.rows[1:] == ["BB...BBBBBBBBBB", "#.......B.B...."]


def test_lightning_finishes_the_last_blocks_within_three_seconds():
    world = court("B" * STORM_BLOCKS)
    assert EventKind.CLEAR in hover(world, STORM_BLOCKS * STORM_TICKS + 1)
    assert world.tick < seconds(3)


def test_lightning_comes_sooner_to_a_wall_that_has_stood_for_long():
    world = court(FULL_ROW)
    assert EventKind.LIGHTNING not in hover(world, seconds(22))
    assert EventKind.LIGHTNING in hover(world, seconds(2))


def test_practice_starts_at_the_wall_that_a_run_would_reach():
    world = court("B")
    strike(world, 0, 0)
    wait_for(world, EventKind.LEVEL, most_ticks=seconds(1))
    assert world.wall == new_game(1, 2).wall


def test_the_digest_leaves_out_names_and_backdrops():
    world = new_game(1)
    before = digest(world)
    world.designs = (world.design._replace(name="Other", backdrop="sea"),)
    assert digest(world) == before


def test_a_bold_pilot_clearly_outscores_a_safe_one():
    class SafePilot(Autopilot):
        def _preferred(self, places, ball_x):
            return sorted(places, key=lambda place: abs(place - ball_x))

    def score(new_pilot, seed):
        world = new_game(seed)
        fly(world, new_pilot(world), last_tick=seconds(45))
        return world.score

    assert median(score(RushPilot, seed) / score(SafePilot, seed) for seed in range(3)) > 1.5
