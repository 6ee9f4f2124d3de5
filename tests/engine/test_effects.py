"""Floating scores can always be read."""

from itertools import combinations

import pytest

from games.engine.effects import POPUP_TICKS, Effects
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, WHITE
from tests.screen import Tracing

HEIGHT = lettering("+10", WHITE).outlined(INK).height


def heights(effects):
    return [y for (_, y), _ in Tracing((300, 300), effects.draw).drawn]


@pytest.mark.parametrize("y", [24, 150])
@pytest.mark.parametrize("ticks_apart", [1, 5, 14, 30])
def test_scores_from_one_place_never_meet_and_stay_in_sight(y, ticks_apart):
    effects = Effects()
    for tick in range(4 * ticks_apart + POPUP_TICKS):
        if tick in range(0, 4 * ticks_apart, ticks_apart):
            effects.popup("+10", 100, y)
        effects.update()
        assert all(abs(a - b) >= HEIGHT for a, b in combinations(heights(effects), 2))
        assert all(height >= HEIGHT // 2 for height in heights(effects))


def test_scores_that_are_side_by_side_keep_their_height():
    effects = Effects()
    effects.popup("+10", 100, 150)
    effects.popup("+20", 140, 150)
    assert heights(effects) == [150, 150]
