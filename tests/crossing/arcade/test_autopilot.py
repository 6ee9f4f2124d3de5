from statistics import median

import pytest

from games.core.clock import seconds
from games.core.controls import IDLE
from games.core.skill import EXPERT, HUMAN
from games.crossing.arcade.autopilot import Autopilot
from games.crossing.arcade.blueprint import DESIGNED_LEVELS
from games.crossing.arcade.rules import new_game
from games.crossing.events import EventKind
from tests.playing import changes_a_second, fly


def play_day(world, skill):
    return fly(world, Autopilot(world, skill), lambda world: world.level_due_at is not None)


def play_out(world, choose):
    while not world.outcome and world.tick < seconds(1200):
        world.step(choose())
    assert world.outcome == "lost"
    return world


@pytest.mark.parametrize(EventKind.LEVEL, range(1, DESIGNED_LEVELS + 1))
def test_an_expert_clears_each_day_briskly_and_steadily(level):
    world = new_game(0, level)
    pressed = play_day(world, EXPERT)
    assert world.lives >= 3
    assert seconds(20) < world.tick < seconds(70)
    assert changes_a_second(pressed) < 5


def test_a_fair_player_clears_the_first_day_before_the_bell():
    for seed in range(5):
        world = new_game(seed)
        play_day(world, HUMAN)
        assert world.lives >= 4
        assert world.bonus


def test_a_fair_players_run_lasts_three_to_ten_minutes():
    worlds = [new_game(seed) for seed in range(3)]
    ticks = [play_out(world, Autopilot(world, HUMAN).controls).tick for world in worlds]
    assert seconds(180) < median(ticks) < seconds(600)


def test_the_later_weeks_beat_an_expert():
    world = new_game(0, 25)
    assert play_out(world, Autopilot(world).controls).level < 30


@pytest.mark.parametrize("seed", range(2))
def test_a_player_who_does_nothing_loses(seed):
    assert play_out(new_game(seed), lambda: IDLE).level <= 3
