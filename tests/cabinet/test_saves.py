import json

import pytest

from tests.rig import FakeHost, Rig


def lose_a_game(rig):
    rig.press("Enter", "Space")
    rig.wait_for("results")
    return rig.status["score"]


def opened(storage):
    return Rig("game=breakout&seed=1", FakeHost(storage=storage))


def record(rig):
    return rig.cabinet.saves.record(rig.scene.setup)


def test_the_best_score_is_there_on_the_next_visit():
    storage = {}
    score = lose_a_game(opened(storage))
    assert record(opened(storage)).score == score > 0


def test_two_windows_both_count_their_games():
    storage = {}
    for rig in (opened(storage), opened(storage)):
        lose_a_game(rig)
    assert record(opened(storage)).plays == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1, "rec', "is damaged"),
        ("[]", "is damaged"),
        (json.dumps({"version": 1, "records": {"a": {"score": "high"}}}), "is damaged"),
        (json.dumps({"version": 99}), "from a newer"),
    ],
)
def test_a_save_that_cannot_be_read_is_kept_aside_untouched(text, cause):
    storage = {"save": text}
    rig = opened(storage)
    assert cause in rig.cabinet.notice.text
    lose_a_game(rig)
    assert [key for key in storage if storage[key] == text] != ["save"]
    assert text in storage.values()


def test_blocked_storage_is_told_and_play_goes_on():
    host = FakeHost()
    host.storage_works = False
    rig = Rig("game=breakout&seed=1", host)
    assert "Scores will not be kept" in rig.cabinet.notice.text
    assert lose_a_game(rig) == rig.cabinet.saves.best_in_any_mode("breakout") > 0
