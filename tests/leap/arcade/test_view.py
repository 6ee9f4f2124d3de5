"""What a player of Arcade Shadow Leap must see and hear."""

import copy

import pytest

from games.core.assets import ASSETS
from games.core.controls import IDLE
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import BLUE, GREEN, INK, RED, YELLOW
from games.engine.host import RECT
from games.engine.speaker import Speaker
from games.leap import art
from games.leap.arcade.blueprint import DESIGNED_LEVELS
from games.leap.arcade.field import ArcadeField, season_of
from games.leap.arcade.levels import NOVELTIES, arcade_level
from games.leap.arcade.pieces import Fly, Lurker, Stray
from games.leap.arcade.rules import new_game
from games.leap.arcade.view import ArcadeView, time_bar
from games.leap.events import EventKind
from games.leap.pieces import Cause
from games.leap.rows import SIZE, Rows
from games.leap.units import UNITS_PER_PIXEL
from tests.leap.arcade.setups import creek, lane
from tests.leap.test_view import sightings
from tests.rig import FakeHost
from tests.screen import places

LEVELS = range(1, DESIGNED_LEVELS + 1)


def world_of(*lanes, night=False, tick=200):
    world = creek(*lanes, night=night)
    world.tick = world.frog.arrives_at = tick
    return world


def view_of(world, host=None):
    return ArcadeView(world, Speaker(host or FakeHost()))


def calls(view):
    canvas = Canvas(FakeHost())
    canvas.begin(*SIZE)
    view.draw(canvas)
    view.effects.draw(canvas)
    return list(zip(*[iter(canvas.commands)] * 7, strict=True))


def seen(world, sprite):
    return sightings(view_of(world), sprite)


@pytest.mark.parametrize(
    ("seconds", "length", "ramp", "tune"),
    [
        (30, 256, GREEN, "leap_arcade"),
        (15, 128, YELLOW, "leap_arcade"),
        (6, 52, RED, "leap_arcade-hurry"),
    ],
)
def test_the_time_bar_shrinks_and_the_music_hurries(seconds, length, ramp, tune):
    world = world_of()
    world.tick += (30 - seconds) * 60
    view = view_of(world)
    assert (RECT, *time_bar(Rows())._replace(width=length), ord(ramp.base), 255) in calls(view)
    assert view.tune() == tune


def test_the_last_five_seconds_tick_ever_higher_and_are_counted_beside_the_frog():
    world, host = world_of(), FakeHost()
    view = view_of(world, host)
    while world.ticks_left > 1:
        for event in world.step(IDLE):
            view.react(event)
        view.update()
    assert host.sounds == ["leap/hurry", *(f"leap/tick-{step}" for step in range(5))]
    [(x, y, _)] = sightings(view, lettering("1", "6").outlined(RED.dark))
    assert abs(x - 171) < 20
    assert abs(y - 240) < 10


def test_turtles_that_dive_differ_in_shape_from_those_that_never_do():
    world = world_of(lane(144, 0, "turtle", 300), lane(144, 0, "diver", 600), tick=0)
    diver, steady = art.raft("diver", 0).flipped(), art.raft("steady-turtle", 0).flipped()
    assert (seen(world, steady), seen(world, diver)) == ([(100, 48, 255)], [(200, 48, 255)])
    assert diver.silhouette().pixels != steady.silhouette().pixels


@pytest.mark.parametrize("speed", [10, -10])
def test_the_jaws_are_drawn_where_they_kill(speed):
    world = world_of(lane(144, speed, "crocodile", 510), tick=0)
    [crocodile] = world.course.movers
    jaws = art.facing(art.sprite("croc-jaws"), crocodile.heading)
    [(x, _, _)] = seen(world, jaws)
    to_neck = -crocodile.heading * jaws.width // 2
    assert crocodile.harm((x + to_neck + 2 * crocodile.heading) * UNITS_PER_PIXEL, 0) == Cause.JAWS
    assert crocodile.harm((x + to_neck) * UNITS_PER_PIXEL, 0) is None


@pytest.mark.parametrize(("ticks", "pose"), [(119, "lurker-peeking"), (120, "lurker")])
def test_a_crocodile_in_a_hole_peeks_until_it_bites(ticks, pose):
    world = world_of()
    world.lurker = Lurker(world.course.holes[0], world.age - ticks)
    assert [x for x, _, _ in seen(world, art.sprite(pose))] == [40]


@pytest.mark.parametrize(("ticks_left", "opacity"), [(135, 255), (105, 102), (90, 255)])
def test_the_fly_blinks_only_when_it_is_about_to_leave(ticks_left, opacity):
    world = world_of()
    world.fly = Fly(world.course.holes[0], world.age + ticks_left - Fly.stay_ticks)
    assert [strength for _, _, strength in seen(world, art.sprite("fly"))] == [opacity]


def test_the_stray_is_seen_on_its_log_and_then_on_the_frogs_back():
    world = world_of(lane(144, 0, "log", 300))
    world.stray = Stray(world.course.movers[0], appeared_at=200, stepped_at=200)
    assert seen(world, art.sprite("stray")) == [(100, 46, 255)]
    assert seen(world, art.sprite("passenger")) == []
    world.stray, world.is_carrying = None, True
    assert seen(world, art.sprite("passenger")) == [(171, 243, 255)]


@pytest.mark.parametrize(("x", "y"), [(171, 240), (11, 128), (300, 32)])
def test_the_night_covers_all_but_the_frogs_surroundings(x, y):
    world = world_of(night=True)
    world.frog.x, world.frog.y = x * UNITS_PER_PIXEL, y * UNITS_PER_PIXEL
    veil = [
        call[1:5]
        for call in calls(view_of(world))
        if call[0] == RECT and call[5] == ord(INK) and call[6] < 255
    ]
    for px in range(0, SIZE[0], 3):
        for py in range(0, SIZE[1], 3):
            layers = sum(0 <= px - left < w and 0 <= py - top < h for left, top, w, h in veil)
            assert layers == (max(abs(px - x), abs(py - y)) > 60)


@pytest.mark.parametrize(
    ("movers", "tick", "warning"),
    [
        (lane(96, 10, "crocodile", 100), 0, lambda: art.sprite("croc-jaws")),
        (lane(96, 10, "diver", 100), 336, lambda: art.raft("bubbles", 0)),
    ],
)
def test_at_night_warnings_are_drawn_again_over_the_dark(movers, tick, warning):
    assert len(seen(world_of(movers, tick=tick), warning())) == 1
    assert len(seen(world_of(movers, night=True, tick=tick), warning())) == 2


@pytest.mark.parametrize("level", [level for level in LEVELS if arcade_level(level).novelty])
def test_a_banner_names_the_level_then_what_is_new_and_makes_way_at_the_first_hop(level):
    world = new_game(1, level)
    news = lettering(f"New: {NOVELTIES[world.plan.novelty]}", YELLOW.base).outlined(INK)
    view = view_of(world)
    assert [y for _, y in places(view, view.level_title())] == [view.field.quiet_row.centre[1]]
    world.tick += 100
    [(_, y)] = places(view, news)
    assert view.field.quiet_row.contains(0, y)
    view.react(Event(EventKind.HOP))
    [(_, y)] = places(view, news)
    assert y == pytest.approx(world.frog.y / UNITS_PER_PIXEL, abs=2)
    assert not places(view, view.level_title())


def test_four_levels_in_a_row_show_the_same_ground_in_four_seasons():
    plan = arcade_level(1)
    grounds = {
        ArcadeField(plan, season_of(level), Rows()).scenery.picture.pixels for level in range(1, 5)
    }
    assert len(grounds) == 4


@pytest.mark.parametrize("level", LEVELS)
def test_even_the_end_of_a_level_takes_at_most_150_draw_calls(level):
    world = new_game(1, level)
    for _ in range(500):
        world.step(IDLE)
    view = view_of(world)
    assert calls(view) == calls(view_of(copy.deepcopy(world)))
    *world.filled, last = world.course.holes
    world.lurker, world.events = None, []
    world.enter(last)
    for event in world.events:
        view.react(event)
    assert world.level == level + 1
    assert len(calls(view)) <= 150


@pytest.mark.parametrize("cause", Cause, ids=lambda cause: cause.name)
def test_every_death_is_seen_heard_and_explained(cause):
    world, host = world_of(), FakeHost()
    view = view_of(world, host)
    world.lives, world.events = 0, []
    world.die(cause)
    view.react(world.events[0])
    [sound] = host.sounds
    assert (ASSETS / "sounds" / f"{sound}.ogg").is_file()
    late_comer = view_of(world)
    assert "home!" not in late_comer.verdict()
    poses = [art.sprite(name) for name in ("squashed", "splash", "dazed")]
    poses.append(art.sprite("dazed").recoloured(GREEN, BLUE))
    assert any(sightings(late_comer, pose) for pose in poses)
