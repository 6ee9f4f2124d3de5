"""What an impatient player with a phone expects of turns, swipes and labels."""

import pytest

from games.core.box import Box
from games.engine.gfx.font import lettering, text_width
from games.engine.stage import Viewport
from games.ui.touch.art import fitted
from games.ui.touch.lesson import by_phrases
from tests.cabinet.test_touch import playing
from tests.cabinet.visits import visit


@pytest.mark.parametrize(("size", "waits"), [((1480, 720), True), ((720, 1380), False)])
def test_a_run_waits_after_a_turn_of_the_phone_but_not_after_another_resize(size, waits):
    rig = playing("invaders")
    rig.host.screen = Viewport(*size, 2)
    rig.wait(2)
    tick = rig.world.tick
    rig.wait(40)
    assert (rig.world.tick == tick) == waits
    rig.wait(40)
    assert rig.world.tick > tick


def test_instructions_offer_only_the_pages_that_there_are():
    rig = visit("game=invaders").follow("Instructions")
    assert rig.labels() == ["Close", "Next"]
    rig.follow("Next", "Previous")
    assert rig.screen.focus.label == "Next"
    rig.press(*["ArrowRight"] * 9)
    assert rig.labels() == ["Close", "Previous", "Done"]
    assert rig.follow("Done").screen.name == "title"


def test_a_swipe_turns_a_page_of_the_instructions():
    rig, pages = visit("game=invaders").follow("Instructions"), []
    for dx in (60, -60, -5, -60, 60):
        rig.wait(30)
        for phase, x in (("down", 200), ("move", 200 + dx), ("up", 200 + dx)):
            rig.point(phase, x, 80, finger=1)
        pages.append(rig.screen.page)
    assert pages == [0, 1, 1, 2, 1]


def test_keys_that_stand_together_have_labels_of_one_size():
    go, whistle, box = lettering("Go"), lettering("Whistle"), Box(0, 0, 80, 80)
    assert fitted([go], [box])[0].width == 2 * go.width
    assert fitted([go, whistle], [box, box]) == [go, whistle]


def test_a_hint_breaks_at_its_comma_only_when_it_must_break():
    hint = "Tap to hop up, swipe any way"
    assert by_phrases(hint, text_width(hint)) == hint
    assert by_phrases(hint, text_width(hint) - 1) == "Tap to hop up,\nswipe any way"


def test_a_key_without_a_code_types_no_initial():
    rig = visit("game=leap").follow("Records", "Initials")
    before = rig.labels(), rig.screen.speech()
    rig.press("")
    assert (rig.labels(), rig.screen.speech()) == before
