"""What a player of Crossing Guard Joe sees and hears."""

import pytest

from games.core.world import Event
from games.crossing import art, guide
from games.crossing.base_view import ARRIVAL_Y
from games.crossing.cast import DEFAULT_OUTFIT, PARTS, Cast, sprite
from games.crossing.game import GAME
from games.crossing.pieces import LANE_XS, WALK_Y, Car
from games.crossing.rules import CAR_SPEED, LAST_LEVEL, WARNING_TICKS
from games.crossing.units import LEAST_HEIGHT, UNITS_PER_CM, to_pixels
from games.engine.gfx.bitmap import Bitmap
from games.engine.gfx.palette import PURPLE
from games.engine.wardrobe import PREVIEW_SIZE
from tests.crossing.setups import CLASSIC_EVENTS
from tests.rig import Rig
from tests.screen import Tracing, drawn, places

CAST = Cast(DEFAULT_OUTFIT)


@pytest.fixture
def rig():
    rig = Rig("game=crossing&seed=1", games=[GAME])
    rig.press("Enter")
    return rig


def columns(rig, *sprites):
    """How far across the field each of these sprites is shown."""
    return [x for x, _ in places(rig.view, *sprites)]


def joes(pose):
    return [CAST.joe(pose, tick) for tick in range(100)]


def run_into_first_kid(rig):
    kid = rig.world.kids[0]
    kid.x, kid.state = LANE_XS[1], "stopped"
    rig.world.cars.append(Car(kid.x, WALK_Y, CAR_SPEED, look=0))
    rig.wait(3)
    return kid


def test_the_arrow_marks_only_a_kid_in_reach(rig):
    assert columns(rig, sprite("arrow")) == [to_pixels(rig.world.kids[0].x)]
    rig.world.joe.x = 500 * UNITS_PER_CM
    assert not columns(rig, sprite("arrow"))


def test_the_sign_is_overhead_from_a_stop_until_the_next_order(rig):
    assert not columns(rig, sprite("sign"))
    rig.press("ArrowUp")
    rig.wait(60)
    assert columns(rig, sprite("sign"))
    assert not columns(rig, sprite("sign-down"))
    rig.press("ArrowDown")
    assert not columns(rig, sprite("sign"))
    assert columns(rig, *joes("go"))


def test_a_lane_is_marked_until_its_car_enters(rig):
    rig.view.set_height(LEAST_HEIGHT)
    car = Car(LANE_XS[2], -WARNING_TICKS * CAR_SPEED, CAR_SPEED, look=0)
    rig.world.cars = [car]
    assert columns(rig, sprite("warning")) == [to_pixels(car.x)]
    car.nose_y = ARRIVAL_Y - UNITS_PER_CM
    assert columns(rig, sprite("warning")) == [to_pixels(car.x)]
    car.nose_y = ARRIVAL_Y
    assert not columns(rig, sprite("warning"))


def test_a_kid_who_is_hit_rides_on_the_car(rig):
    kid = run_into_first_kid(rig)
    waving = [CAST.kid("ride", kid.look, tick) for tick in range(14)]
    assert columns(rig, *waving) == [to_pixels(LANE_XS[1])]
    assert [gauge[:2] for gauge in rig.view.gauges()] == [("Level", "1/9"), ("HP", 9)]


def test_the_tune_hurries_at_three_hp(rig):
    rig.world.lives = 4
    rig.wait()
    assert rig.host.tune == "crossing"
    run_into_first_kid(rig)
    assert rig.host.tune == "crossing-hurry"


def test_joe_sits_down_when_the_game_is_lost(rig):
    rig.world.lives = 1
    run_into_first_kid(rig)
    assert columns(rig, *joes("sit"))
    assert columns(rig, art.banner("Out of HP!"))
    assert rig.host.sounds.count("crossing/lost") == 1
    assert "Too many" in rig.view.verdict()


def test_joe_cheers_when_the_game_is_won(rig):
    rig.world.level, rig.world.kids = LAST_LEVEL, []
    rig.wait(30)
    assert columns(rig, *joes("cheer"))
    assert columns(rig, art.banner("Hooray for Joe!"))
    assert rig.host.sounds.count("crossing/won") == 1
    assert "Well done" in rig.view.verdict()


def test_every_event_has_a_sound_of_its_own(rig):
    rig.host.sounds.clear()
    for kind in CLASSIC_EVENTS:
        rig.view.react(Event(kind))
    assert len(set(rig.host.sounds)) == len(CLASSIC_EVENTS)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_each_dye_shows_on_the_field_and_in_the_preview(rig, part):
    rig.wait(90)
    view, fields, previews = rig.view, [], set()
    for outfit in (DEFAULT_OUTFIT, {**DEFAULT_OUTFIT, part.name: PURPLE}):
        view.outfit, preview = outfit, Bitmap(*PREVIEW_SIZE)
        guide.wardrobe_preview(preview, 0, outfit)
        previews.add(preview.sprite().pixels)
        fields.append(drawn(view))
    assert fields[0] != fields[1]
    assert len(previews) == 2


def test_a_dressed_figure_is_kept():
    assert CAST.kid("walk", 5) is Cast(DEFAULT_OUTFIT).kid("walk", 5)


def test_there_are_five_pages_of_instructions():
    assert len(guide.PAGES) == 5


def test_a_kid_at_the_sign_hides_only_joes_shoes_and_the_arrow_is_below_both(rig):
    world, boxes = rig.world, {}
    kid = world.kids[0]
    kid.x, kid.state, world.joe.is_sign_up = world.joe.x, "stopped", True
    canvas = Tracing(rig.view.size, rig.view.draw)
    canvas.stand = lambda sprite, x, y: boxes.update({sprite: (y - sprite.height, y)})
    rig.view.draw(canvas)
    _, joes_feet = next(boxes[joe] for joe in joes("stop") if joe in boxes)
    kids_head, kids_feet = boxes[rig.view.figure(kid, "stop")]
    assert joes_feet - kids_head <= 3
    assert boxes[sprite("arrow")][0] >= kids_feet


@pytest.mark.parametrize("mode", GAME.mode_names)
def test_a_player_who_gives_no_order_is_told_how_to_begin(mode):
    rig = Rig(f"game=crossing&mode={mode}&seed=1", games=[GAME])
    rig.press("Enter")
    assert rig.view.prompt() is None
    rig.wait(240)
    assert rig.screen.context.input.words(rig.view.prompt()) == "Press ↓ when the road is clear"
    assert rig.view.prompt().touch == "Tap Go when the road is clear"
    rig.press("ArrowDown")
    assert rig.view.prompt() is None
