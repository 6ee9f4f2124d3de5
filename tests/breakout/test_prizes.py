import pytest

from games.breakout.arcade import art
from games.breakout.arcade.capsules import Power
from games.breakout.content import CONTENT
from games.breakout.prizes import FEATS, LOOKS
from games.breakout.rush.autopilot import RushPilot
from games.breakout.rush.rules import new_game
from tests.breakout.arcade.setups import land, miss
from tests.screen import Screen


def test_the_expert_does_every_feat_within_a_few_runs():
    undone = set(FEATS)
    for seed in range(6):
        world, progress = new_game(seed), dict.fromkeys(undone, 0)
        pilot = RushPilot(world)
        while undone and not world.outcome:
            if world.step(pilot.controls()):
                progress = {feat: feat.measure(world, progress[feat]) for feat in undone}
                undone = {feat for feat in undone if progress[feat] < feat.goal}
    assert not undone


@pytest.mark.parametrize("feat", FEATS, ids=lambda feat: feat.key)
def test_an_ordinary_return_is_no_step_towards_a_feat(feat):
    for mode_name in feat.mode_names:
        world = CONTENT.modes[mode_name].rules.new_world(1)
        land(world)
        assert world.events
        assert feat.measure(world, 0) == 0


def test_a_lost_life_starts_the_count_of_flawless_walls_again():
    world = new_game(1)
    miss(world)
    assert FEATS[-1].measure(world, 4) == 0


@pytest.mark.parametrize("mode", CONTENT.modes.values(), ids=CONTENT.modes)
def test_each_look_shows_in_each_mode_and_the_first_is_the_usual_one(mode):
    screen, frames = Screen(mode.rules.new_world(1), mode.new_view), []
    for name in ("", *(look.name for look in LOOKS)):
        screen.view.look = name
        frames.append(tuple(screen.drawn()))
    assert frames[0] == frames[1]
    assert len(set(frames)) == len(LOOKS)


@pytest.mark.parametrize("look", LOOKS, ids=lambda look: look.name)
def test_a_look_has_the_usual_size_and_shows_a_power(look):
    for width in (26, 44, 66):
        usual, paddle = art.paddle(width, None, 0), art.paddle(width, None, 0, look.name)
        assert (paddle.width, paddle.height) == (usual.width, usual.height)
        assert art.paddle(width, Power.WIDE, 0, look.name).pixels != paddle.pixels
