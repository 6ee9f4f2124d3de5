"""The screen that records the end of a run."""

import pytest

from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.links.codec import write_run
from games.engine.host import Focus
from tests.cabinet.visits import visit
from tests.modes import piloted

RUN = write_run(piloted(Setup(GAMES[1], "arcade"), 1200).recording)


def reach(rig, phase):
    for _ in range(2000):
        if rig.screen.phase == phase:
            return rig
        rig.wait()
    raise AssertionError(f"still {rig.screen.phase}")


@pytest.fixture
def rig():
    return reach(visit(RUN).follow("Watch", "More ways to share", "Clip"), "recording")


def test_the_last_15_seconds_are_recorded_with_sound_then_sent_and_watched_again(rig):
    timeline = rig.screen.timeline
    assert (timeline.world.tick, rig.host.clips.now) == (timeline.length - 900, "busy")
    rig.host.sounds.clear()
    reach(rig, "ready")
    assert any(sound.startswith("invaders/") for sound in rig.host.sounds)
    score = timeline.world.score
    rig.follow("Watch again", "Send clip")
    rig.tap(*rig.button("Send clip").centre)  # A double tap sends it once.
    assert not timeline.is_over
    assert rig.host.clips.offered == [f"invaders-arcade-{score}"]


@pytest.mark.parametrize("leave", [lambda rig: rig.click("Cancel"), lambda rig: rig.back()])
def test_leaving_stops_the_recorder(rig, leave):
    leave(rig)
    assert (rig.screen.name, rig.host.clips.now) == ("share", "idle")


def test_a_hidden_tab_is_told_of_and_the_clip_is_recorded_again(rig):
    rig.wait(100)
    rig.send(Focus(gained=False), Focus(gained=True))
    assert "stopped when you left" in rig.screen.speech()[1]
    assert rig.host.clips.now == "idle"
    timeline = reach(rig.follow("Record again"), "recording").screen.timeline
    assert timeline.world.tick == timeline.length - 900


def test_a_recorder_that_fails_is_told_of(rig):
    rig.host.clips.now = "failed"
    rig.wait()
    assert "could not record" in rig.screen.speech()[1]
    assert "Send clip" not in rig.labels()
