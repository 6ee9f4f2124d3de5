"""The feats can be done, and the looks are worn."""

import pytest

from games.core.controls import IDLE
from games.invaders import ships
from games.invaders.content import CONTENT
from games.invaders.events import EventKind
from games.invaders.prizes import FEATS, LOOKS
from tests.invaders.arcade.setups import kinds_during, scene, shoot
from tests.screen import Screen

BY_KEY = {feat.key: feat for feat in FEATS}


@pytest.mark.parametrize("feat", FEATS, ids=BY_KEY)
def test_the_autopilot_does_each_feat_but_not_at_once(feat):
    mode = CONTENT.modes["arcade" if feat.key == "bosses" else "rush"]
    world, progress = mode.rules.new_world(4), 0
    pilot = mode.new_autopilot(world)
    while progress < feat.goal and not world.outcome and world.level < 12:
        if world.step(pilot.controls()):
            progress = feat.measure(world, progress)
    assert progress >= feat.goal
    assert world.tick > 120


@pytest.mark.parametrize("feat", FEATS, ids=BY_KEY)
def test_an_ordinary_hit_brings_no_feat_nearer(feat):
    world = scene("ccc")
    world.report(EventKind.POP)
    assert feat.measure(world, 0) == 0


@pytest.mark.parametrize("columns", [(0, 4, 5), (0, 5)], ids=["a miss between", "hit after hit"])
def test_kegs_count_only_while_fuses_burn(columns):
    world, progress = scene("kkk..kkk..c"), [0]
    step = world.step

    def measured(controls=IDLE):
        if events := step(controls):
            progress.append(BY_KEY["kegs"].measure(world, progress[-1]))
        return events

    world.step = measured
    for column in columns:
        shoot(world, column)
        kinds_during(world, 30)
    assert progress.count(3) == 2
    assert max(progress) == 3


@pytest.mark.parametrize("key", ["nerve", "bosses"])
def test_a_wreck_starts_a_feat_of_one_life_again(key):
    world = scene("ccc")
    world.report(EventKind.WRECK)
    assert BY_KEY[key].measure(world, 1) == 0


@pytest.mark.parametrize("name", CONTENT.modes)
def test_each_look_is_worn_in_every_mode_and_is_of_the_usual_size(name):
    mode, usual = CONTENT.modes[name], ships.pose("")
    screen = Screen(mode.rules.new_world(1), mode.new_view)
    for look in LOOKS:
        screen.view.look = look.name
        assert screen.places(*(ships.pose(look.name, frame) for frame in range(3)))
        assert screen.view.gauges()[1].icon is ships.life(look.name)
        for pose in (look.picture(), ships.pose(look.name, is_firing=True)):
            assert (pose.width, pose.height) == (usual.width, usual.height)


def test_an_unknown_look_is_the_usual_one():
    assert ships.pose("Teapot") is LOOKS[0].picture()
