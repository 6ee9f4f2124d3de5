import pytest

from games.breakout.autopilot import Autopilot
from games.breakout.rules import new_game
from tests.playing import fly


@pytest.mark.parametrize("seed", range(5))
def test_the_autopilot_clears_the_wall(seed):
    world = new_game(seed)
    fly(world, Autopilot(world), last_tick=20_000)
    assert (world.outcome, world.score) == ("won", 50)
