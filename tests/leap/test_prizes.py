import pytest

from games.core.controls import IDLE, Way
from games.leap import art
from games.leap.arcade.pieces import Fly
from games.leap.content import CONTENT
from games.leap.costumes import COSTUMES
from games.leap.deaths import DEATH_STYLES
from games.leap.prizes import FEATS
from tests.leap.arcade.setups import creek, hop_home, lane
from tests.leap.rush.setups import BRIDGE, dash
from tests.leap.setups import tap
from tests.screen import Screen, Tracing

POSES = [f"{act}-{side}" for act in ("sit", "hop") for side in ("up", "down", "right")]


def progress(world, so_far=0):
    return {feat.key: feat.measure(world, so_far) for feat in FEATS}


def test_an_ordinary_tick_does_nothing_for_any_feat():
    world = dash()
    tap(world, Way.LEFT)
    assert set(progress(world).values()) == {0}


@pytest.mark.parametrize("new_world", [creek, dash])
@pytest.mark.parametrize("has_fly", [False, True])
@pytest.mark.parametrize("has_stray", [False, True])
def test_flies_and_strays_count_alone_and_together(new_world, has_fly, has_stray):
    world = new_world()
    world.fly, world.is_carrying = Fly(world.course.holes[0], 0) if has_fly else None, has_stray
    hop_home(world, 120)
    found = {feat.key: feat.measure(world, 1) - 1 for feat in FEATS if "arcade" in feat.mode_names}
    assert found == {"fly": has_fly, "strays": has_stray, "picnic": has_fly and has_stray}


def test_near_misses_add_up():
    world = dash(lane(624, 30, "bus", 440), frog=(512, 624))
    tap(world, Way.UP)
    assert progress(world, 9)["misses"] == 10


def test_a_crossing_without_a_rest_is_the_longest_chain():
    world, best = dash(BRIDGE), 0
    feat = next(feat for feat in FEATS if feat.key == "chain")
    while not world.filled:
        if tap(world, Way.UP):
            best = feat.measure(world, best)
    assert best == feat.goal


@pytest.mark.parametrize("depth", [art.TILE_PIXELS, art.TALL_DEPTH])
@pytest.mark.parametrize("pose", [*POSES, "at-home", "squashed", "dazed"])
def test_every_look_differs_in_every_pose_and_keeps_its_width(pose, depth):
    for frame, usual in enumerate(art.frames(pose, depth)):
        figures = [usual, *(art.frog(pose, frame, depth, look) for look in COSTUMES)]
        assert len({figure.pixels for figure in figures}) == 5
        assert {figure.width for figure in figures} == {usual.width}


@pytest.mark.parametrize("mode", CONTENT.modes.values(), ids=list(CONTENT.modes))
def test_the_look_is_worn_in_every_mode(mode):
    screen = Screen(mode.rules.new_world(1), mode.new_view)
    screen.view.look = "Prince"
    screen.play(1, IDLE)
    assert screen.places(art.frog("sit-up", look="Prince"))
    assert not screen.places(art.frog("sit-up"))


@pytest.mark.parametrize("pose", sorted({style.pose for style in DEATH_STYLES.values()}))
def test_the_look_is_worn_in_every_death(pose):
    view = Screen(creek(), CONTENT.modes["arcade"].new_view).view

    def drawn(look):
        view.look = look
        return Tracing(view.size, lambda canvas: view.draw_death(canvas, pose, 50, 50, 0)).drawn

    assert drawn("Dart") != drawn("")
