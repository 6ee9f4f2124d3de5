"""A short spell of `python -m tools.endurance --browser`."""

from games.catalog import GAMES
from tools.endurance.weighing import leaks, weigh_in_play

FRAMES = 16_000


def test_the_page_stops_growing_once_it_is_warm(arcade):
    weights = list(weigh_in_play(arcade, GAMES[:1], 1, FRAMES, weighings=4, spell_ticks=200))
    last = weights[-1]
    assert last.ticks >= FRAMES - 1
    assert last.images
    assert last.sounds
    assert not leaks(weights[1:])
