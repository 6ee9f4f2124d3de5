"""What a player of Invaders sees and hears."""

from itertools import takewhile

import pytest

from games.core.units import box_in_units, to_pixels, to_units
from games.core.world import Event
from games.engine.gfx.palette import RED
from games.engine.host import SPRITE
from games.invaders import art
from games.invaders.events import EventKind
from games.invaders.game import GAME
from games.invaders.pieces import Horde, Projectile, Spaceship
from tests.rig import Rig

COMMAND_LENGTH = 7
EVENT_KINDS = list(takewhile(lambda kind: kind is not EventKind.BEAT, EventKind))
"""The kinds of event that Classic reports, which are listed before Arcade's own."""


@pytest.fixture
def rig():
    rig = Rig("game=invaders&seed=1", games=[GAME])
    rig.press("Enter")
    return rig


def places(rig, *sprites):
    """The top left corners at which these sprites are on the screen."""
    wanted, commands = {sprite.rgba() for sprite in sprites}, rig.host.commands
    return [
        (commands[at + 1], commands[at + 2])
        for at in range(0, len(commands), COMMAND_LENGTH)
        if commands[at] == SPRITE and rig.host.images[commands[at + 5]][2] in wanted
    ]


def shimmers(look):
    return [art.phased(pose, beat) for pose in art.frames(look.name) for beat in range(4)]


def test_the_horde_shows_three_looks(rig):
    assert [len(places(rig, *art.frames(look.name))) for look in art.LOOKS] == [11, 22, 22]


def test_each_step_of_the_horde_is_heard_as_the_next_note(rig):
    rig.wait(110)
    march = [sound for sound in rig.host.sounds if "step" in sound]
    assert march == ["invaders/step-1", "invaders/step-2", "invaders/step-3"]


def test_an_alien_shimmers_while_a_shot_passes_through_it(rig):
    x, y = rig.world.horde.columns[4][0].box.centre
    rig.world.shot = Projectile(box_in_units(to_pixels(x), to_pixels(y), 2, 8), dy=0)
    rig.wait(2)
    assert len(places(rig, *shimmers(art.BOFFIN))) == 1
    assert len(places(rig, *art.frames("boffin"))) == 10
    assert rig.host.sounds.count("invaders/phase") == 1


def test_an_alien_is_marked_before_it_drops_a_bomb(rig):
    marked = [pose.outlined(RED.base) for pose in art.frames("chomper")]
    rig.wait(125)
    assert len(places(rig, *marked)) == 1
    assert not places(rig, *art.frames("bomb"))
    rig.wait(25)
    assert places(rig, *art.frames("bomb"))


def test_the_spaceships_value_shows_for_two_seconds(rig):
    rig.world.ship = Spaceship(box_in_units(100, 14, 28, 12), dx=0)
    rig.world.shot = Projectile(box_in_units(110, 16, 2, 8), dy=0)
    rig.wait()
    label = art.prize(rig.world.score)
    assert not places(rig, *art.frames("ship"))
    rig.wait(119)
    assert len(places(rig, label)) == 1
    rig.wait()
    assert not places(rig, label)


def test_a_hit_leaves_a_wreck_and_one_life_fewer(rig):
    assert len(places(rig, art.sprite("life"))) == 3
    rig.world.bombs.append(Projectile(rig.world.center.hull, dy=0))
    rig.wait(2)
    assert places(rig, art.sprite("wreck"))
    assert not places(rig, *art.frames("cannon"))
    assert len(places(rig, art.sprite("life"))) == 2


def test_the_tune_hurries_when_the_horde_is_near(rig):
    assert rig.host.tune == "invaders"
    rig.world.horde = Horde.standing_on(to_units(240), tick=0)
    rig.wait()
    assert rig.host.tune == "invaders-hurry"


def test_every_event_has_a_sound_of_its_own(rig):
    rig.host.sounds.clear()
    for kind in EVENT_KINDS:
        rig.view.react(Event(kind))
    assert len(set(rig.host.sounds)) == len(EVENT_KINDS) == 16
