import pytest

from games.core.controls import IDLE, Way
from games.pacman.arcade.phases import Phase
from games.pacman.arcade.pieces import GhostState
from games.pacman.arcade.rules import new_game
from games.pacman.events import EventKind
from games.pacman.pieces import GhostColour
from tests.pacman.arcade.setups import feed, loose, put, quiet
from tests.playing import kinds, ticks_until, wait, wait_for


def gulp(world, colour):
    """The points for a ghost that turns up where he stands."""
    before = world.score
    loose(world, colour, *world.pacman.cell, Way.UP)
    assert kinds(world.step(IDLE)) == [EventKind.GULP]
    wait(world, 30)
    return world.score - before


def with_fruit(level=1, seed=0):
    world = quiet(level, seed)
    world.dots_left -= 69
    feed(world)
    return world


@pytest.mark.parametrize(("power", "points"), [(False, 10), (True, 50)])
def test_a_dot_scores_10_and_a_power_dot_50_once(power, points):
    world = quiet()
    feed(world, power)
    wait(world, 10)
    assert (world.score, world.dots_left, len(world.dots)) == (points, 243, 0)


def test_ghosts_score_double_each_time_and_the_fright_ends_with_the_last():
    world = quiet()
    feed(world, power=True)
    assert [gulp(world, colour) for colour in GhostColour] == [200, 400, 800, 1600]
    assert kinds(world.step(IDLE)) == [EventKind.CALM]


def test_a_new_power_dot_starts_the_doubling_again_and_does_not_frighten_eyes():
    world = quiet()
    feed(world, power=True)
    gulp(world, GhostColour.RED)
    feed(world, power=True)
    assert not world.ghosts[GhostColour.RED].is_frightened
    assert gulp(world, GhostColour.PINK) == 200


def test_all_stands_still_for_half_a_second_after_a_gulp_and_eyes_are_harmless():
    world = quiet()
    feed(world, power=True)
    gulp(world, GhostColour.RED)
    red = world.ghosts[GhostColour.RED]
    assert (world.fright_ticks, red.cell, red.state) == (359, (1, 23), GhostState.RETURNING)
    world.step(IDLE)
    assert (world.fright_ticks, world.lives) == (358, 3)


def test_a_revived_ghost_is_deadly_while_the_others_are_still_frightened():
    world = quiet()
    feed(world, power=True)
    gulp(world, GhostColour.RED)
    wait_for(world, EventKind.REVIVE)
    loose(world, GhostColour.RED, *world.pacman.cell, Way.UP)
    assert world.fright_ticks
    assert kinds(world.step(IDLE)) == [EventKind.CAUGHT]


def test_fruit_comes_after_70_and_170_dots():
    world = quiet()
    assert [dots for dots in range(1, 244) if EventKind.FRUIT in kinds(feed(world))] == [70, 170]


def test_fruit_stays_for_nine_to_ten_seconds():
    stays = {with_fruit(seed=seed).fruit_ticks for seed in range(400)}
    assert (min(stays), max(stays)) == (540, 600)
    world = with_fruit()
    stay = world.fruit_ticks
    assert ticks_until(world, EventKind.FRUIT_GONE) == stay
    put(world.pacman, 15, 17, Way.LEFT)
    assert not wait(world, 30)


@pytest.mark.parametrize(
    ("level", "points"),
    list(enumerate([100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000], 1)),
)
def test_fruit_is_worth_more_by_level(level, points):
    world = with_fruit(level)
    put(world.pacman, 16, 17, Way.LEFT)
    assert kinds(wait(world, 40)) == [EventKind.FRUIT_EATEN]
    assert world.score == 10 + points


def test_there_is_one_extra_life_at_10000():
    world = quiet()
    for score, lives in ((9980, 3), (9990, 4), (10_000, 4), (19_990, 4)):
        world.score = score
        feed(world)
        assert world.lives == lives


@pytest.mark.parametrize("offset", range(0, 800, 100))
def test_he_never_passes_through_a_ghost(offset):
    world = quiet(5)
    put(world.pacman, 10, 1, Way.RIGHT).x += offset
    loose(world, GhostColour.PINK, 15, 1, Way.LEFT)
    assert (
        wait_for(world, EventKind.CAUGHT, most_ticks=30).value == world.last_met == GhostColour.PINK
    )


def test_a_death_keeps_the_dots_takes_the_fruit_and_puts_all_back():
    world, fresh = with_fruit(), new_game(0)
    loose(world, GhostColour.RED, *world.pacman.cell, Way.UP)
    wait_for(world, EventKind.CAUGHT)
    assert ticks_until(world, EventKind.READY) == 120
    assert (world.lives, world.dots_left, world.fruit_ticks) == (2, 174, 0)
    assert (world.pacman, world.ghosts) == (fresh.pacman, fresh.ghosts)


def test_the_last_dot_brings_the_next_maze_full_of_dots():
    world, fresh = quiet(), new_game(0, 2)
    world.dots_left = 1
    assert kinds(feed(world)) == [EventKind.DOT, EventKind.CLEARED]
    assert ticks_until(world, EventKind.LEVEL) == 120
    assert (world.level, world.phase, world.score, world.lives) == (2, Phase.READY, 10, 3)
    assert (world.layout, world.dots, world.lair) == (fresh.layout, fresh.dots, fresh.lair)
