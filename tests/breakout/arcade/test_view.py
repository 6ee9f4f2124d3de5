import pytest

from games.breakout.arcade import art
from games.breakout.arcade.capsules import POWERS, Power
from games.breakout.arcade.hud import newcomer
from games.breakout.arcade.rules import DESIGNED_LEVELS, new_game
from games.breakout.arcade.view import ArcadeView
from games.breakout.arcade.wall import POINTS, STEEL
from games.breakout.events import EventKind
from games.core.controls import Controls
from games.core.world import Event
from games.engine.speaker import Speaker
from tests.breakout.arcade.setups import SPARE_ROW, court, give, hover
from tests.playing import play
from tests.rig import FakeHost
from tests.screen import Screen


@pytest.mark.parametrize("level", range(1, DESIGNED_LEVELS + 1))
def test_a_wall_shows_its_name_until_the_serve(level):
    world = new_game(1, level)
    name = art.headline(world.design.name)
    assert Screen(world, ArcadeView).places(name)
    play(world, 2, Controls(act=True))
    assert not Screen(world, ArcadeView).places(name)


def test_each_kind_of_block_is_announced_on_the_wall_that_first_has_it():
    news = {level: newcomer(new_game(1, level)) for level in range(1, 17)}
    firsts = {level: item[1].split()[0] for level, item in news.items() if item}
    assert firsts == {2: "Bombs", 3: "Silver", 5: "Steel", 7: "Gold", 15: "Less"}


def test_capsules_differ_in_symbol_and_every_state_of_block_looks_different():
    assert len({art.sprite(power.value).silhouette().pixels for power in POWERS}) == 6
    assert len({art.block(mark).pixels for mark in (*POINTS, STEEL)}) == len(POINTS) + 1


def test_lightning_marks_its_target_first():
    world = court("BB")
    assert not Screen(world, ArcadeView).places(art.sprite("target"))
    hover(world, 300)
    assert Screen(world, ArcadeView).places(art.sprite("target"))


def test_a_running_power_shows_its_symbol():
    world = court(SPARE_ROW)
    give(world, Power.LASER)
    assert Screen(world, ArcadeView).places(art.capsule(Power.LASER))


def test_every_event_has_a_sound_of_its_own():
    values = {
        EventKind.CRACK: [ord("2")],
        EventKind.BLOCK: [ord("2")],
        EventKind.COMBO: range(2, 6),
        EventKind.POWER: range(len(POWERS)),
        EventKind.POINTS: [],  # The block that scores them is heard instead.
        EventKind.TIP: [],  # Only Rush has these.
    }
    events = [Event(kind, value=value) for kind in EventKind for value in values.get(kind, [0])]
    host = FakeHost()
    view = ArcadeView(new_game(1), Speaker(host))
    for event in events:
        view.world.tick += 1
        view.react(event)
    assert len(set(host.sounds)) == len(events)
