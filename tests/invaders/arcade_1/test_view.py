"""What a player of Arcade sees and hears."""

import copy
import re
from itertools import takewhile

import pytest

from games.core.world import Event
from games.engine.gfx.font import lettering
from games.engine.gfx.palette import INK, WHITE, YELLOW
from games.engine.speaker import Speaker
from games.invaders import arcade_art as art
from games.invaders.arcade_1 import masonry
from games.invaders.arcade_1.autopilot import Autopilot
from games.invaders.arcade_1.bunkers import WHOLE, WIDTH
from games.invaders.arcade_1.mothership import Move
from games.invaders.arcade_1.rules import new_game
from games.invaders.arcade_1.view import ArcadeView
from games.invaders.events import EventKind
from tests.invaders.arcade_1.setups import begin, drop, quiet
from tests.playing import play, wait_for
from tests.rig import FakeHost
from tests.screen import Screen


def count(world, *sprites):
    """How many copies of these sprites a new view draws."""
    return len(Screen(world, ArcadeView).places(*sprites))


def sounds(*events, level=1):
    host = FakeHost()
    for event in events:
        ArcadeView(quiet(level), Speaker(host)).react(event)
    return [name.removeprefix("invaders/") for name in host.sounds]


def test_a_bunker_is_drawn_bit_for_bit_from_a_kept_sprite():
    mask = WHOLE & ~(0b111 << 8 * WIDTH + 2)
    rows = [row[1:-1] for row in masonry.bunker(mask).rows()[1:-1]]
    assert sum(1 << bit for bit, ink in enumerate(b"".join(rows)) if ink not in b".0") == mask
    assert masonry.bunker(mask) is masonry.bunker(mask)


def test_a_diver_is_flagged_and_then_its_target_is_marked():
    world = quiet(3)
    world.flight.wait_ticks = 1
    play(world, 1)
    signs = (art.frames("alert"), art.frames("mark"))
    assert [count(world, *sign) for sign in signs] == [1, 0]
    wait_for(world, EventKind.DIVE)
    assert [count(world, *sign) for sign in signs] == [0, 1]


def test_the_bomb_that_struck_is_ringed():
    world = quiet()
    drop(world, "plunger", 137, 260)
    wait_for(world, EventKind.WRECK)
    assert count(world, art.sprite("plunger", world.tick // 4).outlined(WHITE))


@pytest.mark.parametrize("level", range(3, 11))
def test_each_new_thing_is_announced_for_a_while(level):
    world = quiet(level)
    news = lettering(f"New: {world.wave.news}", YELLOW.base).outlined(INK)
    assert count(world, news)
    play(world, 220)
    assert not count(world, news)


def test_the_beam_is_announced_and_the_core_is_seen_to_open():
    world = quiet(5)
    begin(world, Move.AIM)
    assert count(world, art.sights(24))
    assert count(world, art.sprite("core", art.SHUT))
    begin(world, Move.VENT)
    play(world, 20)
    assert count(world, *art.frames("core")[art.WIDE_OPEN :])


def test_the_health_bar_has_a_lit_cell_for_each_hit_left():
    world = quiet(5)
    begin(world, Move.RAIN).health = 9
    assert count(world, art.health_bar(9, 12))
    assert len(re.findall(b"Y+", art.health_bar(9, 12).rows()[6])) == 9


def test_the_march_has_four_notes():
    notes = sounds(*(Event(EventKind.BEAT, value=beat) for beat in range(5)))
    assert notes == ["beat-0", "beat-1", "beat-2", "beat-3", "beat-0"]


def test_every_event_has_a_sound_of_its_own():
    of_version_1 = takewhile(lambda kind: kind is not EventKind.POP, EventKind)
    kinds = [kind for kind in of_version_1 if kind is not EventKind.STEP]
    assert len(set(sounds(*map(Event, kinds)))) == len(kinds) == 40
    assert sounds(Event(EventKind.WAVE), level=5) == ["siren"]


def test_the_mothership_has_her_own_tune_which_hurries_with_her_rage():
    assert Screen(quiet(), ArcadeView).view.tune() == "invaders_arcade"
    world = quiet(5)
    mothership = begin(world, Move.RAIN)
    assert Screen(world, ArcadeView).view.tune() == "invaders_mothership"
    mothership.health = 6
    assert Screen(world, ArcadeView).view.tune() == "invaders_mothership-hurry"


@pytest.mark.parametrize("level", [9, 10])
def test_a_whole_wave_is_shown_in_few_draws_and_left_unchanged(level):
    world, host = new_game(1, level), FakeHost()
    pilot, view = Autopilot(world), ArcadeView(world, Speaker(host))
    while world.level == level and not world.outcome:
        for event in world.step(pilot.controls()):
            view.react(event)
        view.update()
        if world.tick % 25 == 0:
            before = copy.deepcopy(world)
            assert len(Screen(world, ArcadeView).drawn()) < 100
            assert world == before
