"""What a player of the school week sees and hears."""

import copy
from typing import get_args

import pytest

from games.core.world import Event
from games.crossing.arcade import art, hud
from games.crossing.arcade.autopilot import Autopilot
from games.crossing.arcade.blueprint import DESIGNED_LEVELS
from games.crossing.arcade.pieces import LINE_XS, PUPIL_SPEEDS, VEHICLE_SPECS
from games.crossing.arcade.rules import (
    FRET_TICKS,
    HURRY_TICKS,
    TOP_MULTIPLIER,
    new_game,
)
from games.crossing.arcade.traffic import new_vehicle
from games.crossing.arcade.view import NEWS_TICKS, ArcadeView
from games.crossing.base_view import ARRIVAL_Y, KIDS_Y, STREET, STREET_WALK_Y
from games.crossing.cast import DEFAULT_OUTFIT, PARTS, Cast, sprite
from games.crossing.events import EventKind
from games.crossing.game import GAME
from games.crossing.pieces import WALK_Y, Sky
from games.crossing.units import UNITS_PER_PIXEL, to_pixels
from games.crossing.weather import draw_air, draw_ground
from games.engine.game import FIGURE_SIZE
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, PURPLE, RED, YELLOW
from games.engine.speaker import Speaker
from tests.crossing.arcade.setups import DAYS
from tests.rig import FakeHost, Rig
from tests.screen import Tracing, drawn, places

CAST = Cast(DEFAULT_OUTFIT)


def view_of(world):
    return ArcadeView(world, Speaker(FakeHost()))


def columns(view, *sprites):
    return [x for x, _ in places(view, *sprites)]


@pytest.fixture
def rig():
    rig = Rig("game=crossing&mode=arcade&seed=1", games=[GAME])
    rig.press("Enter")
    return rig


def announce(world, kind):
    world.cars = [new_vehicle(kind, 1, 60, world.rng)]
    return world.cars[0]


def test_every_event_of_the_week_has_a_sound_of_its_own(rig):
    of_other_modes = (EventKind.BUMP, EventKind.FULL_CONVOY)
    events = [Event(kind) for kind in EventKind if kind not in of_other_modes]
    events += [Event(EventKind.MULTIPLIER, value=value) for value in range(2, TOP_MULTIPLIER + 1)]
    rig.host.sounds.clear()
    for event in events:
        rig.view.react(event)
    assert len(set(rig.host.sounds)) == len(events)


def test_each_vehicle_has_its_own_horn():
    host = FakeHost()
    view = ArcadeView(new_game(1), Speaker(host))
    for kind in VEHICLE_SPECS:
        car = announce(view.world, kind)
        view.react(Event(EventKind.HORN, car.x, value=car.look))
    assert len(set(host.sounds)) == len(VEHICLE_SPECS)


@pytest.mark.parametrize("kind", [kind for kind in VEHICLE_SPECS if kind != "car"])
def test_a_vehicles_own_sign_marks_its_lane_until_it_arrives(kind):
    view, sign = view_of(new_game(1, DESIGNED_LEVELS + 1)), art.sprite(f"warning-{kind}")
    car = announce(view.world, kind)
    assert columns(view, sign, sign.flipped()) == [to_pixels(car.x)]
    car.nose_y = ARRIVAL_Y
    assert not columns(view, sign, sign.flipped())


def test_a_sign_waits_for_the_vehicle_before_to_pass_from_under_it():
    view, sign = view_of(new_game(1)), art.sprite("warning-scooter")
    scooter, car = announce(view.world, "scooter"), announce(view.world, "car")
    view.world.cars.append(scooter)
    car.nose_y = 0
    assert not columns(view, sign)
    car.nose_y = car.length
    assert columns(view, sign)


@pytest.mark.parametrize("kind", VEHICLE_SPECS)
def test_a_vehicle_is_drawn_as_large_as_the_rules_make_it(kind):
    figure, spec = art.vehicle(CAST, kind, 0, 0), VEHICLE_SPECS[kind]
    assert figure.width == pytest.approx(spec.width / UNITS_PER_PIXEL, abs=2)
    assert figure.height == pytest.approx(spec.length / UNITS_PER_PIXEL, abs=2)


def test_a_changer_signals_on_the_side_that_it_will_go_to():
    view, arrow = view_of(new_game(1)), art.sprite("indicator")
    car = announce(view.world, "changer")
    car.nose_y = 1
    (x,) = columns(view, arrow.flipped() if car.signal > 0 else arrow)
    assert (x - to_pixels(car.x)) * car.signal > 0
    car.x = car.to_x
    assert not columns(view, arrow, arrow.flipped())


def test_kids_and_signs_differ_by_shape_alone():
    kids = [art.pupil(CAST, kind, "wait", 0, 0) for kind in PUPIL_SPEEDS]
    signs = [art.sprite(f"warning-{kind}") for kind in VEHICLE_SPECS if kind != "car"]
    figures = [*kids, *signs, sprite("warning")]
    assert len({figure.silhouette().pixels for figure in figures}) == len(figures)


@pytest.mark.parametrize("kind", PUPIL_SPEEDS)
def test_any_kid_counts_down_before_it_bolts(kind):
    view = view_of(new_game(1))
    kid = view.world.kids[0]
    kid.kind = kind
    assert not columns(view, art.sprite("bubble"))
    for ticks_left, count in ((FRET_TICKS, "3"), (FRET_TICKS // 2, "2"), (1, "1")):
        kid.bolts_at = view.world.tick + ticks_left
        assert columns(view, lettering(count, RED.dark)) == [to_pixels(kid.x)]


@pytest.mark.parametrize("kind", PUPIL_SPEEDS)
def test_any_kid_is_seen_riding_on_whatever_clips_it(rig, kind):
    world, kid = rig.world, rig.world.kids[0]
    for vehicle in VEHICLE_SPECS:
        car = announce(world, vehicle)
        car.x, car.nose_y = car.to_x, WALK_Y
        kid.kind, kid.state, kid.row, kid.y = kind, "stopped", 0, WALK_Y
        kid.x = car.x + car.hit_distance(kid.radius) - 1
        world.kids, world.leavers, world.lives = [kid], [], 6
        rig.wait(2)
        assert columns(rig.view, rig.view.figure(kid, "ride"))


def test_a_huddle_shares_one_arrow():
    view = view_of(new_game(1))
    view.world.joe.x = LINE_XS[1]
    for row, kid in enumerate(view.world.kids):
        kid.x, kid.row, kid.state = LINE_XS[1], row, "stopped"
    assert len(columns(view, sprite("arrow"))) == 1


def test_the_whistle_is_seen_and_heard_and_then_shows_that_it_is_not_ready(rig):
    whistle, view = art.sprite("whistle"), rig.view
    assert columns(view, whistle)
    rig.press("Space")
    assert "crossing/whistle" in rig.host.sounds
    assert columns(view, CAST.joe("blow"))
    assert columns(view, whistle.darkened())
    assert not columns(view, whistle)


@pytest.mark.parametrize(("ticks", "words"), [(3660, "1:01"), (601, "0:11"), (0, "Late!")])
def test_the_clock_shows_what_is_left_until_the_bell(ticks, words):
    view = view_of(new_game(1))
    view.world.bell_ticks = ticks
    assert columns(view, lettering(words), lettering(words, RED.light))


def test_the_tune_hurries_for_the_bell_and_for_the_last_two_hp():
    view = view_of(new_game(1))
    for lives, bell_ticks, tune in (
        (3, HURRY_TICKS + 1, "crossing_arcade"),
        (2, HURRY_TICKS + 1, "crossing_arcade-hurry"),
        (3, HURRY_TICKS, "crossing_arcade-hurry"),
    ):
        view.world.lives, view.world.bell_ticks = lives, bell_ticks
        assert view.tune() == tune


@pytest.mark.parametrize(EventKind.LEVEL, range(1, DESIGNED_LEVELS + 1))
def test_each_day_introduces_what_is_new_and_then_clears_the_view(level):
    view, new = view_of(new_game(1, level)), DAYS[level - 1].new
    name, line = hud.NEWS[new]
    card = hud.card(f"New: {name}", line, art.emblem(CAST, new))
    assert columns(view, card)
    view.world.tick += NEWS_TICKS
    assert not columns(view, card)


def test_the_days_name_and_news_leave_the_road_at_joes_first_order():
    view = view_of(new_game(1))
    name, line = hud.NEWS[DAYS[0].new]
    view.world.joe.ordered_at = view.world.tick = 5
    assert not view.headline()
    assert not columns(view, hud.card(f"New: {name}", line, art.emblem(CAST, DAYS[0].new)))
    [(_, y)] = places(view, lettering(f"New: {name}", YELLOW.base).outlined(INK))
    assert y > KIDS_Y + 10


def test_the_sixth_day_is_the_second_monday():
    view = view_of(new_game(1, 6))
    assert view.headline() == "Monday"
    assert view.gauges()[0][:2] == ("Week 2", "Mon")


def test_each_sky_has_a_street_of_its_own():
    def street(sky):
        return Tracing(FIGURE_SIZE, lambda canvas: draw_ground(canvas, sky, 56, 0)).drawn[0]

    assert len(set(map(street, get_args(Sky)))) == len(get_args(Sky))


@pytest.mark.parametrize("sky", ["rain", "fog"])
@pytest.mark.parametrize("is_calm", [False, True])
def test_rain_and_fog_stand_still_only_for_a_player_who_wants_calm(sky, is_calm):
    view = view_of(new_game(1, [day.sky for day in DAYS].index(sky) + 1))
    view.effects.is_calm = is_calm

    def air(canvas):
        with canvas.window(STREET):
            draw_air(canvas, sky, STREET_WALK_Y, 0)

    at_rest = Tracing(view.size, air).drawn
    for _ in range(20):
        view.update()
    assert (set(at_rest) <= set(drawn(view))) == is_calm


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)
def test_each_dye_shows_on_the_new_figures(part):
    view, pictures = view_of(new_game(1, DESIGNED_LEVELS + 1)), []
    announce(view.world, "changer").nose_y = WALK_Y // 2
    for kid in view.world.kids:
        kid.kind = "dawdler"
    for view.outfit in (DEFAULT_OUTFIT, {**DEFAULT_OUTFIT, part.name: PURPLE}):
        pictures.append(drawn(view))
    assert pictures[0] != pictures[1]


def test_a_view_that_joins_late_shows_the_same_picture():
    world = new_game(1, DESIGNED_LEVELS)
    view, pilot = view_of(world), Autopilot(world)
    for _ in range(400):
        for event in world.step(pilot.controls()):
            view.react(event)
        view.update()
    late = view_of(copy.deepcopy(world))
    assert drawn(late) == drawn(view)
