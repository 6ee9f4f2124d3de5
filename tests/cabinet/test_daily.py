import json
import time
import zlib

import pytest

from tests.cabinet.visits import lose_at_breakout, visit

DAY = 24 * 60 * 60


@pytest.fixture
def set_clock(monkeypatch):
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: float(seconds))


def daily(storage, game="breakout"):
    return visit(f"game={game}", storage).follow("Daily")


def streak_after_playing(rig):
    return lose_at_breakout(rig.follow("Play today's game")).screen.figures[-1][1]


def test_the_daily_seed_goes_by_game_and_utc_date_alone(set_clock):
    def seed(seconds, game="breakout"):
        set_clock(seconds)
        return daily({}, game).follow("Play today's game").status["seed"]

    start = 20_000 * DAY
    assert seed(start) == seed(start + DAY - 1) == zlib.crc32(b"breakout/2024-10-04")
    assert len({seed(start), seed(start + DAY), seed(start, "leap")}) == 3


def test_a_streak_grows_once_a_day_and_the_week_remembers_days_before_a_gap(set_clock):
    storage, streaks = {}, []
    for day in (5, 6, 6, 7, 9):
        set_clock(day * DAY)
        streaks.append(streak_after_playing(daily(storage)))
    assert streaks == [1, 2, 2, 3, 1]
    assert list(daily(storage).screen.week.values()) == [
        False,
        False,
        True,
        True,
        True,
        False,
        True,
    ]


def test_screens_left_open_past_midnight_deal_the_new_days_game(set_clock):
    set_clock(6 * DAY - 1)
    rig = daily({})
    set_clock(6 * DAY)
    rig.wait()
    assert rig.screen.figures[0][1] == "1970-01-07 UTC"
    assert (streak_after_playing(rig), rig.setup.daily) == (1, 6)
    set_clock(7 * DAY)
    lose_at_breakout(rig.follow("Play again"))
    assert (rig.screen.figures[-1][1], rig.status["seed"]) == (
        2,
        zlib.crc32(b"breakout/1970-01-08"),
    )


def test_a_streak_that_a_wrong_clock_dated_in_the_future_is_in_nobodys_way(set_clock):
    streaks = {"breakout": {"day": 30_000, "length": 4}}
    storage = {"save": json.dumps({"version": 1, "records": {}, "streaks": streaks, "choices": {}})}
    set_clock(20_000 * DAY)
    assert daily(storage).screen.figures[-1][1] == 0
    assert streak_after_playing(daily(storage)) == 1
    set_clock(20_001 * DAY)
    assert streak_after_playing(daily(storage)) == 2
