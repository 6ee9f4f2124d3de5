"""Each feat can be done, and each look is seen in every mode and outfit."""

import pytest

from games.core.controls import IDLE
from games.crossing.arcade.rules import FRET_TICKS
from games.crossing.cast import PARTS, SIGNS, sprite
from games.crossing.content import CONTENT
from games.crossing.prizes import FEATS
from games.crossing.rush.rules import new_game
from games.engine.wardrobe import DYES
from tests.crossing.arcade.setups import WHISTLE, put_kid, quiet
from tests.crossing.setups import DOWN, UP
from tests.screen import Screen

BY_KEY = {feat.key: feat for feat in FEATS}


def progress(key, world, script, so_far=0):
    for controls in script:
        if world.step(controls):
            so_far = BY_KEY[key].measure(world, so_far)
    return so_far


@pytest.mark.parametrize("key", BY_KEY)
def test_sending_one_kid_over_is_no_step_towards_a_feat(key):
    world = new_game(1)
    world.car_due_at = 10**9
    assert progress(key, world, [DOWN, *[IDLE] * 500]) == 0
    assert world.streak


def test_one_whistle_stops_three():
    world = quiet()
    for x in (300, 500, 700):
        put_kid(world, x)
    assert progress("whistle", world, [WHISTLE]) == BY_KEY["whistle"].goal


@pytest.mark.parametrize(("line_x", "held"), [(675, 4), (850, 0)])
def test_four_are_held_on_a_lane_line_but_the_kerb_is_none(line_x, held):
    world = quiet(joe_x=line_x)
    for place in range(4):
        put_kid(world, line_x + 10 + 10 * place)
    assert progress("huddle", world, [UP, *[IDLE] * 40]) == held


def test_a_fretting_kid_is_calmed_three_times():
    world = quiet("impatient")
    wait = [IDLE] * (world.day.patience_ticks + FRET_TICKS // 2)
    assert progress("calm", world, [*wait, UP] * 3) == BY_KEY["calm"].goal


@pytest.mark.parametrize("key", ["streak", "convoys"])
def test_the_autopilot_does_the_hard_feats(key):
    world = new_game(4)
    pilot = CONTENT.modes["rush"].new_autopilot(world)
    script = iter(lambda: None if world.outcome else pilot.controls(), None)
    assert progress(key, world, script) >= BY_KEY[key].goal


@pytest.mark.parametrize("mode", CONTENT.modes.values(), ids=CONTENT.modes)
@pytest.mark.parametrize(("look", "sign"), [*SIGNS.items(), ("", "sign"), ("Unknown", "sign")])
def test_joe_holds_the_chosen_sign_in_any_colours(mode, look, sign):
    screen = Screen(mode.rules.new_world(1), mode.new_view)
    screen.view.look = look
    assert screen.places(sprite(f"{sign}-down"))
    screen.view.outfit = {part.name: DYES["green"] for part in PARTS}
    screen.play(1, UP)
    assert screen.places(sprite(sign))
    assert (sprite(sign).width, sprite(sign).height) == (21, 28)
