"""Digests of version 1, taken at moments on which no kept run ends. They must never change."""

from functools import partial

import pytest

from games.core.controls import Controls
from games.core.digest import digest
from games.invaders.arcade_1.rules import new_game as arcade
from games.invaders.rules import new_game as classic


@pytest.mark.parametrize(
    ("new_game", "seed", "ticks", "expected"),
    [
        pytest.param(classic, 1, 1234, "1296ccf32cc49a96", id="ship, shot, bomb and gunner"),
        pytest.param(classic, 4, 960, "824ccd371dc0c2a1", id="prize"),
        pytest.param(classic, 1, 252, "81dd13d86e3c2fc6", id="wreck"),
        pytest.param(partial(arcade, level=7), 1, 456, "72713803b96947c4", id="diver and gunner"),
    ],
)
def test_a_run_that_stops_in_mid_action_keeps_its_digest(new_game, seed, ticks, expected):
    world = new_game(seed)
    for tick in range(ticks):
        world.step(Controls(aim=tick * 7 // 5 % 275, act=True))
    assert digest(world) == expected
