"""Shadow Leap fills any height, and its picture stays true to the rules."""

import pytest

from games.core.box import Box
from games.core.world import Event
from games.engine.gfx.sheet import sheet
from games.engine.speaker import Speaker
from games.leap import art, rules
from games.leap.arcade import rules as arcade_rules
from games.leap.arcade.blueprint import DESIGNED_LEVELS
from games.leap.arcade.field import BUS_BODIES
from games.leap.arcade.view import ArcadeView, time_bar
from games.leap.events import EventKind
from games.leap.pieces import HOME_Y, START_Y, TILE, Cause
from games.leap.rows import MOST_DEPTH, MOST_HEIGHT, SIZE, Rows
from games.leap.view import ClassicView
from tests.leap.setups import pond
from tests.rig import FakeHost
from tests.screen import Tracing, drawn, places

HEIGHTS = (256, 301, 383, 384, 500, MOST_HEIGHT)
FILLS_ITS_INLET = {"lily-pad"}
PARTS_OF_A_LOG = {"log-right", "sprig"}


def view_of(world, height):
    kind = ArcadeView if isinstance(world, arcade_rules.ArcadeLeap) else ClassicView
    view = kind(world, Speaker(FakeHost()))
    view.set_height(height)
    return view


def test_at_every_height_the_rows_are_even_and_all_in_the_picture():
    for height in range(SIZE[1], MOST_HEIGHT + 1):
        rows = Rows.filling(height)
        ys = [rows.y(y) for y in range(HOME_Y, START_Y + 1, TILE)]
        assert ys == list(range(ys[0], ys[-1] + 1, rows.depth))
        assert rows.height == height
        assert rows.band(HOME_Y).y > 0
        assert rows.band(START_Y).bottom < time_bar(rows).y < time_bar(rows).bottom < height


def test_a_tall_figure_is_taller_than_the_small_one_and_no_wider():
    for name in set(sheet("leap-tall").names()) - FILLS_ITS_INLET - PARTS_OF_A_LOG:
        small, tall = art.frames(name), art.frames(name, MOST_DEPTH)
        assert (len(tall), tall[0].width) == (len(small), small[0].width), name
        assert tall[0].height > small[0].height, name


@pytest.mark.parametrize("height", HEIGHTS)
def test_the_ground_covers_the_field_and_the_frog_sits_in_its_row(height):
    for world in (rules.new_game(1), arcade_rules.new_game(1, 8)):
        view = view_of(world, height)
        picture = view.field.scenery.picture
        assert (picture.width, picture.height) == view.size == (342, height)
        assert b"." not in picture.pixels
        frog = art.frames("sit-up", view.rows.depth)
        assert places(view, *frog) == [(171, view.rows.y(START_Y))]


def test_things_off_the_grid_keep_their_place_and_those_off_the_screen_stay_unseen():
    view = view_of(pond("log,300,120,true", "log,600,-60,true"), MOST_HEIGHT)
    assert places(view, art.log(44, MOST_DEPTH)) == [(100, 112 + 80)]


def test_a_rival_is_drawn_on_the_players_rows():
    view, rival = view_of(rules.new_game(1), 512), view_of(rules.new_game(1), 256)
    seen = Tracing(view.size, lambda canvas: view.draw_rival(canvas, rival)).drawn
    assert seen[-1] == ((171, 480), art.sprite("sit-up", 0, MOST_DEPTH).pixels)


def test_a_resize_during_the_cheer_keeps_the_finished_level_on_show():
    world = arcade_rules.new_game(1)
    view, finished = view_of(world, 256), world.course
    world.events = []
    world.finish_level()
    for event in world.events:
        view.react(event)
    view.set_height(512)
    assert drawn(view)[0][0] == (171, 256)
    assert view.field.course is finished is not world.course


@pytest.mark.parametrize("cause", Cause, ids=lambda cause: cause.name)
def test_a_death_and_its_cry_are_shown_where_the_frog_was(cause):
    view = view_of(arcade_rules.new_game(1), 512)
    view.react(Event(EventKind.DEATH, 3 * TILE, 8 * TILE, cause))
    near = Box.around(48, 256, 12, 44)
    assert any(near.contains(*place) for place, _ in drawn(view))
    assert near.contains(*Tracing(view.size, view.effects.draw).drawn[-1][0])


@pytest.mark.parametrize("height", [256, 384, 512])
def test_the_title_lies_in_a_row_where_nothing_moves(height):
    arcade = [arcade_rules.new_game(1, level) for level in range(1, DESIGNED_LEVELS + 4)]
    for world in (rules.new_game(1), pond("bus,0,672,true", "bus,0,600,true"), *arcade):
        view = view_of(world, height)
        row = view.field.quiet_row
        assert view.level_title().height <= row.height
        assert not any(row.overlaps(view.rows.band(mover.y)) for mover in world.course.movers)


def test_a_level_with_traffic_in_every_row_has_no_title():
    view = view_of(pond(*(f"bus,0,{y},true" for y in range(96, 720, 48))), 512)
    assert not places(view, view.level_title())


@pytest.mark.parametrize("height", [256, 512])
def test_the_first_screen_of_arcade_has_five_shapes_of_vehicle_all_of_one_length(height):
    view = view_of(arcade_rules.new_game(1), height)
    shapes = set()
    for body in BUS_BODIES:
        looks = [art.vehicle(body, 0, h, view.rows.depth, n) for h in (-1, 1) for n in range(3)]
        assert len({look.pixels for look in looks}) == 6
        assert any(places(view, look) for look in looks)
        assert looks[0].width == art.sprite("bus").width
        shapes.add(looks[0].silhouette().pixels)
    assert len(shapes) == 5
