import json
import os
import time
from pathlib import Path

import pytest

from games.cabinet.services.saves.document import MOST_COUNTED, Result
from games.cabinet.services.saves.format import decode, encode
from games.cabinet.services.saves.salvage import salvage
from games.cabinet.services.saves.store import slot_of
from games.cabinet.services.storage import aside_name
from games.engine.host import FileOpened, Focus
from tests.rig import FakeHost, Rig


def lose_a_game(rig):
    rig.press("Enter", "Space")
    rig.wait_for("results")
    return rig.status["score"]


def opened(storage):
    return Rig("game=breakout&seed=1", FakeHost(storage=storage))


def record(rig):
    return rig.services.saves.record(rig.screen.setup)


def test_the_best_score_is_there_on_the_next_visit():
    storage = {}
    score = lose_a_game(opened(storage))
    assert record(opened(storage)).score == score > 0


def test_two_windows_both_count_their_games():
    storage = {}
    for rig in (opened(storage), opened(storage)):
        lose_a_game(rig)
    assert record(opened(storage)).totals.plays == 2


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
    assert cause in rig.services.notices.text
    lose_a_game(rig)
    assert [key for key in storage if storage[key] == text] != ["save"]
    assert text in storage.values()


def test_a_damaged_save_falls_back_on_the_last_good_copy_and_can_be_exported():
    finish(opened(storage := {}), 7)
    storage["save"] = "\0" * 40
    assert scores(opened(storage)) == [7]
    rig = opened(storage).follow("More", "Settings", "Export damaged save")
    assert rig.host.files == {"coinless-damaged-save.json": "\0" * 40}


@pytest.mark.parametrize("is_migrated", [False, True])
def test_one_bad_byte_anywhere_costs_at_most_one_record_and_adds_nothing(is_migrated):
    text = (Path(__file__).parent.parent / "released/storage-1/save.json").read_text()
    whole = decode(text)
    text = encode(whole) if is_migrated else text
    assert salvage(text) == whole
    for at in range(len(text)):
        found = salvage(text[:at] + "\ufffd" + text[at + 1 :]).records
        assert sum(found.get(slot) != record for slot, record in whole.records.items()) <= 1
        assert all(
            set(record.top) <= set(whole.records[slot].top) or "\ufffd" in str(record.top)
            for slot, record in found.items()
        )


def test_one_bad_field_costs_only_its_line_even_with_no_copy_to_fall_back_on():
    rig = opened({})
    for score in (5, 6, 7):
        finish(rig, score)
    damaged = rig.host.storage["save"].replace('"score": 6', '"score": "six"')
    later = opened({"save": damaged})
    assert (scores(later), record(later).totals.plays) == ([7, 5], 3)


def test_importing_adds_up_two_devices_and_never_counts_twice():
    here, there = opened({}), opened({})
    finish(here, 1)
    for score in (2, 3, 4):
        finish(there, score)
    for giver, taker in [(there, here), (there, here), (here, there), (there, here)]:
        taker.send(FileOpened("save.json", giver.services.saves.exported().encode()))
        assert record(taker).totals == (4, 0, 240, 10)
    finish(there, 5)
    here.send(FileOpened("save.json", there.services.saves.exported().encode()))
    assert record(here).totals.plays == 5


def test_saves_of_version_1_add_up_unless_they_are_the_same_history():
    def old(*stamps):
        top = [{"score": 1, "initials": "A", "date": "", "speed": 100, "stamp": s} for s in stamps]
        records = {"breakout/classic": {"top": top, "plays": len(stamps)}}
        return json.dumps({"version": 1, "records": records, "choices": {}})

    rig, plays = opened({"save": old(1, 2)}), []
    for stamps in [(2,), (10, 11, 12), (10, 11, 12), (1, 2)]:
        rig.send(FileOpened("save.json", old(*stamps).encode()))
        plays.append(record(rig).totals.plays)
    assert plays == [2, 5, 5, 5]


def test_blocked_storage_is_told_and_play_goes_on():
    host = FakeHost()
    host.storage_works = False
    rig = Rig("game=breakout&seed=1", host)
    assert (
        "Scores cannot be kept, because the browser's storage is blocked"
        in rig.services.notices.text
    )
    assert lose_a_game(rig) == rig.services.saves.record(rig.setup).score > 0


def finish(rig, score):
    run_id, setup = os.urandom(8).hex(), rig.screen.setup
    rig.services.saves.count(Result(run_id, slot_of(setup), score, 1, 60, False, 100), "")
    return rig.services.saves.entry_of(setup, run_id)


def scores(rig):
    return [entry.score for entry in record(rig).top]


def test_the_ten_best_are_kept_in_order_and_every_game_counts_in_the_lifetime_stats():
    rig = opened({})
    entries = [finish(rig, score) for score in (*range(5, 16), 2, 0)]
    assert scores(rig) == list(range(15, 5, -1))
    assert entries[-2:] == [None, None]
    assert record(rig).totals == (13, 0, 13 * 60, 112)
    assert entries[0].date == time.strftime("%Y-%m-%d")


def test_initials_are_typed_or_picked_and_are_used_from_then_on():
    storage = {}
    rig = opened(storage)
    lose_a_game(rig)
    rig.wait(40)
    rig.click("Initials")
    rig.press("KeyJ", "KeyX", "Backspace")
    for label in ("O", "E", "OK"):
        rig.click(label)
    rig = opened(storage)
    finish(rig, 9)
    assert [entry.initials for entry in record(rig).top] == ["JOE", "JOE"]


def test_two_windows_keep_each_others_scores_and_settings():
    storage = {}
    first, second = opened(storage), opened(storage)
    finish(first, 1)
    second.services.settings.choose({"music": "50%"})
    finish(second, 2)
    finish(first, 3)
    second.send(Focus(True))
    assert scores(second) == scores(opened(storage)) == [3, 2, 1]
    assert opened(storage).host.volumes["music"] == 0.5


def test_what_full_storage_refused_is_stored_once_there_is_room():
    storage = {}
    rig = opened(storage)
    rig.host.storage_works = False
    finish(rig, 1)
    finish(opened(storage), 2)
    rig.host.storage_works = True
    finish(rig, 3)
    assert scores(opened(storage)) == [3, 2, 1]


def test_an_exported_save_joins_another_and_importing_twice_adds_nothing():
    here, there = opened({}), opened({})
    finish(here, 1)
    here.services.settings.choose({"scanlines": "on"})
    here.click("More")
    here.click("Settings")
    here.click("Export save")
    time.sleep(0.002)  # Entries are told apart by the millisecond.
    finish(there, 2)
    ((name, text),) = here.host.files.items()
    there.send(*[FileOpened(name, text.encode("utf-8-sig"))] * 2)
    assert (scores(opened(there.host.storage)), there.host.scanlines) == ([2, 1], True)


@pytest.mark.parametrize(("text", "cause"), [("{", "is damaged"), ('{"version": 3}', "newer")])
def test_a_bad_import_changes_nothing(text, cause):
    rig = opened({})
    finish(rig, 1)
    before = dict(rig.host.storage)
    rig.send(FileOpened("save.json", text.encode()))
    assert cause in rig.services.notices.text
    assert rig.host.storage == before


def test_settings_that_make_no_sense_fall_back_on_their_defaults():
    choices = dict.fromkeys(["music", "speed", "keys/left", "joe-cap", "initials"], "")
    rig = opened({"save": json.dumps({"version": 1, "records": {}, "choices": choices})})
    assert lose_a_game(rig) > 0
    assert rig.host.volumes["music"] == 1


@pytest.mark.parametrize(
    "data",
    [b'{"version": "1.0.0"}', b'{"records": [1]}', b'name,"records"', b"x" * 9_000_000],
    ids=["package", "table", "sheet", "film"],
)
def test_import_says_that_another_kind_of_file_is_not_a_save(data):
    rig = opened({}).follow("More", "Settings", "Import save")
    rig.send(FileOpened("other", data))
    assert "it is not a save" in rig.services.notices.text


def test_a_damaged_save_is_told_and_can_be_exported_though_storage_is_full():
    host = FakeHost(storage={"save": "{"})
    host.unwritable = "save"
    rig = Rig(None, host)
    assert "Your save is damaged" in rig.services.notices.text
    rig.follow("Dismiss", "Settings", "Export damaged save")
    assert list(host.files.values()) == ["{"]
    rig.send(Focus(True))
    assert (rig.services.notices.errors, host.storage) == ([], {"save": "{"})


def test_a_long_history_that_is_imported_does_not_let_a_run_count_twice():
    here, there = opened({}), opened({})
    result = Result("mine", slot_of(here.screen.setup), 5, 1, 60, False, 100)
    here.services.saves.count(result, "")
    for _ in range(MOST_COUNTED):
        finish(there, 1)
    here.send(FileOpened("save.json", there.services.saves.exported().encode()))
    here.services.saves.count(result, "")
    assert (record(here).totals.plays, scores(here).count(5)) == (MOST_COUNTED + 1, 1)


def test_the_copies_that_a_window_of_version_1_sets_aside_do_not_pile_up():
    rig = opened(storage := {})
    for score in (1, 2, 3):
        finish(rig, score)
        storage[aside_name("save", storage["save"])] = storage["save"]
        storage["save"] = json.dumps({"version": 1, "records": {}, "choices": {}})
    assert (scores(opened(storage)), sorted(storage)) == ([3, 2, 1], ["save", "save-backup"])
