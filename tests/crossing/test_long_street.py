"""The street at every height, in both modes."""

from itertools import combinations

import pytest

from games.core.box import Box
from games.crossing import art, rules
from games.crossing.arcade import rules as arcade_rules
from games.crossing.arcade.view import ArcadeView
from games.crossing.base_view import JOE_Y, LOW_BANNER_HEIGHT, STREET
from games.crossing.pieces import LANE_XS, WALK_Y, Car
from games.crossing.trips import Trips
from games.crossing.units import FIELD_TOP_Y, LEAST_HEIGHT, to_pixels, to_units
from games.crossing.view import ClassicView
from tests.screen import Screen, Tracing

HEIGHTS = (LEAST_HEIGHT, 301, 400, STREET.height)
FOGGY_DAY, BUSY_DAY = 17, 24


def screen_of(height, level=None):
    """Classic, or a day of Arcade."""
    if level:
        screen = Screen(arcade_rules.new_game(3, level), ArcadeView)
    else:
        screen = Screen(rules.new_game(3), ClassicView)
    screen.view.set_height(height)
    return screen


@pytest.mark.parametrize("level", [None, FOGGY_DAY, BUSY_DAY])
@pytest.mark.parametrize("height", HEIGHTS)
def test_vehicles_drive_the_whole_street_with_no_jump_and_no_crash(height, level):
    screen = screen_of(height, level)
    view, world = screen.view, screen.world
    world.lives, trips, before, finished = 99, Trips(world), {}, 0
    for _ in range(1500):
        screen.play()
        boxes = {}
        for trip in trips.now():
            car, nose_y = trip.car, view.nose_y(trip)
            width, length = to_pixels(car.width), to_pixels(car.length)
            box = boxes[id(car)] = Box(to_pixels(car.box.x), nose_y - length, width, length)
            if last := before.pop(id(car), None):
                assert 0 < box.y - last.y <= 8
            else:
                assert nose_y < view.top
            if car.nose_y > 0 and not trip.beyond:
                assert nose_y == FIELD_TOP_Y + to_pixels(car.nose_y)
        assert all(box.y >= view.top + height for box in before.values())
        seen = [box for box in boxes.values() if box.bottom > view.top]
        assert not any(one.overlaps(other) for one, other in combinations(seen, 2))
        finished, before = finished + len(before), boxes
    assert finished > 10


def test_a_rider_stays_aboard_to_the_end_of_the_street():
    screen = screen_of(STREET.height)
    world, kid = screen.world, screen.world.kids[0]
    kid.x, kid.state = LANE_XS[1], "stopped"
    world.cars.append(Car(kid.x, WALK_Y, rules.CAR_SPEED, look=0))
    screen.play()
    last_y = 0
    while shown := screen.places(screen.view.figure(kid, "ride")):
        [(_, last_y)] = shown
        screen.play()
    assert last_y > STREET.height


@pytest.mark.parametrize("level", [None, 1])
@pytest.mark.parametrize("height", HEIGHTS)
def test_a_banner_is_in_sight_and_covers_no_car_that_could_hit_joe(height, level):
    screen = screen_of(height, level)
    if level:
        screen.world.next_vehicle = "car"
    screen.play(2)
    view, car = screen.view, screen.world.cars[0]
    car.nose_y, screen.world.joe.x = to_units(60), car.x
    banner = art.banner(view.headline())
    [(_, y)] = screen.places(banner)
    assert banner.height // 2 <= y <= height - banner.height // 2
    order = [pixels for _, pixels in screen.drawn()]
    is_on_top = order.index(banner.pixels) > order.index(view.cast.car(car.look).pixels)
    assert is_on_top == bool(level and height >= LOW_BANNER_HEIGHT)


@pytest.mark.parametrize("height", HEIGHTS)
def test_a_rival_and_the_effects_are_level_with_joe(height):
    view, rival = screen_of(height).view, screen_of(LEAST_HEIGHT).view
    joe = view.cast.joe("stand")
    view.effects.animate([joe], to_pixels(view.world.joe.x), JOE_Y - (joe.height + 1) // 2, 9)
    layers = (view.draw, view.effects.draw, lambda canvas: view.draw_rival(canvas, rival))
    own, effect, rivals = (
        [place for place, pixels in Tracing(view.size, layer).drawn if pixels == joe.pixels]
        for layer in layers
    )
    assert own
    assert own == effect == rivals
