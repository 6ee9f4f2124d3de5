import random

import pytest

from games.core.clock import as_time, seconds
from games.engine.frame_clock import FrameClock
from tests.rig import Rig


@pytest.mark.parametrize("hertz", [30, 60, 120, 144, 240])
def test_ten_seconds_are_600_ticks_on_any_display(hertz):
    rig = Rig("game=breakout")
    rig.press("Enter")
    before = rig.status["tick"]
    rig.wait(10 * hertz, hertz)
    assert rig.status["tick"] - before == 600


def test_jitter_at_60_hertz_neither_doubles_nor_skips_a_tick():
    clock, jitter = FrameClock(), random.Random(1)
    ticks = [clock.ticks_due(frame * 1000 / 60 + jitter.uniform(-3, 3)) for frame in range(3000)]
    assert set(ticks[1:]) == {1}


def test_a_display_a_little_off_60_hertz_still_keeps_time():
    clock = FrameClock()
    assert sum(clock.ticks_due(frame * 1000 / 59) for frame in range(5901)) == 6000


def test_a_stall_is_not_made_up_for():
    clock = FrameClock()
    assert [clock.ticks_due(ms) for ms in (0, 60_000, 60_017)] == [0, 5, 1]


def test_a_clock_that_steps_back_gives_no_ticks():
    clock = FrameClock()
    assert [clock.ticks_due(ms) for ms in (500, 100, 117)] == [0, 0, 1]


@pytest.mark.parametrize(("count", "text"), [(0, "0:00"), (65, "1:05"), (7265, "2:01:05")])
def test_times_read_as_on_a_watch(count, text):
    assert as_time(seconds(count)) == text
