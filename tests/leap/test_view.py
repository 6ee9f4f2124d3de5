"""What a player of Shadow Leap must see and hear."""

import pytest

from games.core.assets import ASSETS
from games.core.world import Event
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, YELLOW
from games.engine.host import SPRITE
from games.engine.speaker import Speaker
from games.leap import art
from games.leap.events import EventKind
from games.leap.game import GAME
from games.leap.ground import Ground, scenery
from games.leap.pieces import Cause, ExtraLife, Log
from games.leap.rows import SIZE
from games.leap.rules import new_game
from games.leap.sounds import sound_of
from games.leap.units import UNITS_PER_LEVEL_PIXEL
from games.leap.view import ClassicView
from tests.rig import FakeHost, Rig
from tests.screen import Tracing


def playing():
    rig = Rig("game=leap&seed=1", games=[GAME])
    rig.press("Enter")
    rig.area.playback.set_height(SIZE[1])
    return rig


def view_of(world):
    return ClassicView(world, Speaker(FakeHost()))


def sightings(view, sprite):
    """The middle and the opacity of each copy of a sprite in the view's next frame."""
    host = FakeHost()
    canvas = Canvas(host)
    canvas.begin(*SIZE)
    view.draw(canvas)
    calls = zip(*[iter(canvas.commands)] * 7, strict=True)
    return [
        (x + width // 2, y + height // 2, opacity)
        for kind, x, y, width, height, slot, opacity in calls
        if kind == SPRITE and host.images[slot][2] == sprite.rgba()
    ]


def test_spare_lives_are_drawn_from_the_bottom_left():
    lives = sightings(view_of(new_game(1)), art.sprite("life"))
    assert lives == [(8, 248, 255), (19, 248, 255), (29, 248, 255)]


def test_a_hop_is_heard_and_drawn_on_its_way():
    rig = playing()
    rig.press("ArrowUp")
    assert rig.host.sounds[-1] == "leap/hop-0"
    [(x, y, _)] = sightings(rig.view, art.sprite("hop-up"))
    assert x == 171
    assert 224 < y < 240


def test_a_drowning_is_seen_and_heard_while_the_game_stands_still():
    rig = playing()
    rig.world.frog.x, rig.world.frog.y = 200 * UNITS_PER_LEVEL_PIXEL, 336 * UNITS_PER_LEVEL_PIXEL
    rig.wait()
    tick = rig.world.tick
    rig.wait(5)
    assert rig.world.tick == tick
    assert rig.host.sounds[-1] == "leap/splash"
    assert sightings(rig.view, art.sprite("splash")) == [(67, 112, 255)]


def test_the_last_frog_gets_hurried_music_and_a_verdict():
    rig = playing()
    rig.world.lives = 0
    rig.wait()
    assert rig.host.tune == "leap-hurry"
    rig.world.frog.x, rig.world.frog.y = 250 * UNITS_PER_LEVEL_PIXEL, 624 * UNITS_PER_LEVEL_PIXEL
    rig.wait()
    assert view_of(rig.world).verdict() == "You caught the bus,\nthe hard way."


@pytest.mark.parametrize(
    ("age", "name", "frame", "rafts"),
    [(0, "turtle", 0, 9), (320, "bubbles", 1, 9), (419, "turtle-sinking", 1, 9)],
)
def test_turtles_paddle_then_bubble_then_sink(age, name, frame, rafts):
    world = new_game(1)
    world.level, world.tick = 2, age
    raft = art.raft(name, frame)
    assert len(sightings(view_of(world), raft if name == "bubbles" else raft.flipped())) == rafts


def test_turtles_are_unseen_while_under():
    canvas = Canvas(FakeHost())
    canvas.begin(*SIZE)
    art.draw_turtles(canvas, 100, 100, 1, tick=420, to_dive=0)
    assert canvas.commands == []


@pytest.mark.parametrize(("age", "opacity"), [(15, 255), (735, 102), (750, 255)])
def test_an_extra_life_blinks_only_near_its_end(age, opacity):
    world = new_game(1)
    world.tick = age
    world.extra_life = ExtraLife(
        Log(500 * UNITS_PER_LEVEL_PIXEL, 144 * UNITS_PER_LEVEL_PIXEL, 1, 0),
        appeared_at=0,
        stepped_at=0,
    )
    assert sightings(view_of(world), art.sprite("extra-life", age // 12)) == [(167, 46, opacity)]


def test_water_is_painted_where_its_tile_is_even_off_the_grid():
    rows = scenery(Ground(60, 60, water=((25, 31),), lanes=(32,))).picture.rows()
    assert set(rows[32][17:33]) <= set(b"nbvV1")
    assert rows[32][16:17] == rows[32][33:34] == b"B"


def test_all_but_four_events_have_a_sound_that_exists():
    sounds = {kind: sound_of(Event(kind, value=Cause.BUS)) for kind in EventKind}
    for sound in filter(None, sounds.values()):
        assert (ASSETS / "sounds" / "leap" / f"{sound}.ogg").is_file()
    assert {kind for kind, sound in sounds.items() if not sound} == {
        EventKind.NEW_ROW,
        EventKind.FLY_GONE,
        EventKind.LURKER_GONE,
        EventKind.LEVEL_CLEARED,
    }


def test_a_win_is_heard_and_tells_the_points_for_spare_lives():
    host = FakeHost()
    view = ClassicView(new_game(1), Speaker(host))
    view.react(Event(EventKind.WON, value=1500))
    words = lettering("Spare lives +1500", YELLOW.base).outlined(INK)
    assert host.sounds == ["leap/won"]
    assert words.pixels in [pixels for _, pixels in Tracing(SIZE, view.effects.draw).drawn]
