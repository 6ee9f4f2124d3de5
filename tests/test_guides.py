"""Every game's title picture and instructions."""

from games.engine.game import FIGURE_SIZE, POSTER_SIZE
from tests.modes import every_mode
from tests.screen import Tracing


def count_pictures(illustration, size):
    frames = (
        Tracing(size, lambda canvas, tick=tick: illustration(canvas, tick))
        for tick in range(0, 480, 7)
    )
    return len({tuple(frame.drawn) for frame in frames})


@every_mode
def test_the_poster_and_the_picture_on_each_page_move(setup):
    assert count_pictures(setup.game.load().poster, POSTER_SIZE) > 6
    for page in setup.mode.pages:
        assert count_pictures(page.figure, FIGURE_SIZE) > 6, page.heading
