from hypothesis import given
from hypothesis import strategies as st

from games.engine.stage import Stage, Viewport


@given(st.integers(200, 4000), st.integers(200, 4000), st.sampled_from([1, 1.25, 2, 2.625, 3]))
def test_a_stage_holds_its_scene_and_the_scene_fits_the_screen(width, height, ratio):
    stage = Viewport(width, height, ratio).stage((400, 240))
    assert stage.width >= 400
    assert stage.height >= 240
    assert 400 * stage.scale <= width + 1e-6
    assert 240 * stage.scale <= height + 1e-6


def test_a_coarse_screen_gets_a_whole_scale():
    assert Viewport(1366, 768).stage((400, 240)) == Stage(456, 256, 3, 15)


def test_a_phone_gets_the_largest_scale_and_targets_of_44_css_pixels():
    stage = Viewport(1080, 2220, 3).stage((252, 440))
    assert stage.width == 252
    assert stage.finger * stage.scale / 3 >= 44


def test_a_window_of_no_size_still_has_a_stage():
    assert Viewport(0, 0).stage((400, 240))[:2] == (400, 240)
