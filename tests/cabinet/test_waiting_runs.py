import json

import pytest

from games.core.links.codec import write_run
from tests.cabinet.visits import (
    FRIENDS_RUN,
    INVADERS,
    continued,
    left_waiting,
    record_of,
    score_some,
    visit,
    waiting_in,
)
from tests.rig import FakeHost, Rig


def play_a_little(rig):
    rig.wait(70)
    rig.press("ArrowLeft")
    rig.wait(130)


@pytest.mark.parametrize("path", [("Classic", "Start game"), ("More", "Practice")])
def test_another_mode_or_practice_leaves_a_waiting_run_alone(path):
    rig, score = left_waiting(storage := {})
    play_a_little(rig.follow(*path))
    assert f"Invaders Arcade, score {score}" in waiting_in(storage)
    assert len(waiting_in(storage)) == 2


@pytest.mark.parametrize(
    ("link", "label"), [(INVADERS, "Start game"), (FRIENDS_RUN, "Race")], ids=[0, 1]
)
def test_a_run_that_is_displaced_enters_the_records(link, label):
    _, score = left_waiting(storage := {})
    play_a_little(rig := visit(link, storage).follow(label))
    assert (record_of(storage).score, record_of(storage).totals.plays) == (score, 1)
    assert waiting_in(storage) == ["Invaders Arcade, score 0"]
    assert f"score of {score} is in the records" in rig.services.notices.text


def test_a_run_that_is_started_by_mistake_and_never_touched_displaces_nothing():
    rig, score = left_waiting(storage := {})
    rig.click("Start game")
    rig.wait(300)
    rig.follow("Pause", "Exit")
    assert (waiting_in(storage), record_of(storage).totals.plays) == (
        [f"Invaders Arcade, score {score}"],
        0,
    )


@pytest.mark.parametrize("link", [None, INVADERS])
def test_continue_has_the_focus_and_names_its_run(link):
    _, score = left_waiting(storage := {})
    rig = visit(link, storage)
    assert rig.screen.menu.focus.label == f"Continue: Invaders Arcade, score {score}"
    rig.press("Enter")
    rig.wait_for("pause")
    assert rig.status["score"] == score


def test_space_on_the_idle_demo_continues_the_run_that_waits():
    rig, score = left_waiting({})
    rig.wait_for("attract")
    rig.press("Space")
    rig.wait_for("pause")
    assert rig.status["score"] == score


@pytest.mark.parametrize("better_first", [True, False])
def test_a_run_continued_in_two_tabs_counts_once_with_its_better_score(better_first):
    _, score = left_waiting(storage := {})
    better, worse = continued(INVADERS, storage), continued(INVADERS, storage)
    best = score_some(better, score + 30)
    for rig in (better, worse) if better_first else (worse, better):
        rig.follow("Pause", "Exit", "End run")
    record = record_of(storage)
    assert ([entry.score for entry in record.top], record.totals.plays, record.totals.points) == (
        [best],
        1,
        best,
    )
    assert waiting_in(storage) == []


def test_a_run_that_another_tab_displaces_goes_on_and_still_counts_once():
    first = visit(INVADERS, storage := {}).follow("Start game")
    score = score_some(first)
    first.wait(120)
    play_a_little(visit(INVADERS, storage).follow("Start game"))
    score_some(first, score + 30)
    first.follow("Pause")
    assert (record_of(storage).score, record_of(storage).totals.plays) == (first.world.score, 1)


def test_continue_goes_when_another_tab_has_finished_the_run():
    rig, _ = left_waiting(storage := {})
    continued(INVADERS, storage).follow("Pause", "Exit", "End run")
    rig.click("Continue")
    assert "finished in another window" in rig.services.notices.text
    assert not any(label.startswith("Continue") for label in rig.labels())


@pytest.mark.parametrize("path", [("Start game",), ("More", "Practice")])
def test_an_untouched_run_and_practice_count_in_no_total(path):
    rig = visit("game=pacman&mode=arcade&seed=1", storage := {}).follow(*path)
    rig.press(*["ArrowLeft"] * ("Practice" in path))
    rig.wait(400)
    assert rig.world.score
    figures = dict(rig.follow("Pause", "Stats").screen.figures)
    assert [figures[name] for name in ("Games played", "Highest score", "Time played")] == [
        0,
        0,
        "0:00",
    ]
    rig.follow("Back", "Exit", *["End run"] * ("Practice" in path))
    assert (rig.status["scene"], storage) == ("title", {})


def test_a_run_waits_until_its_result_is_stored_and_closing_tries_again():
    _, score = left_waiting(storage := {})
    rig = continued(INVADERS, storage)
    rig.host.unwritable = "save"
    rig.follow("Pause", "Exit", "End run")
    assert "storage is full" in rig.services.notices.text
    assert waiting_in(storage) == [f"Invaders Arcade, score {score}"]
    rig.host.unwritable = ()
    rig.shell.close()
    assert (waiting_in(storage), record_of(storage).score) == ([], score)


def test_full_storage_is_told_once_when_a_run_is_first_kept_and_is_tried_again():
    rig = visit(INVADERS, storage := {}).follow("Start game")
    rig.host.unwritable = ("save", "waiting")
    play_a_little(rig)
    assert (rig.status["scene"], "storage is full" in rig.services.notices.text) == ("pause", True)
    play_a_little(rig.follow("Dismiss", "Resume"))
    assert (rig.status["scene"], rig.services.notices.text) == ("play", "")
    rig.click("Pause")
    rig.host.unwritable = ()
    rig.wait(120)
    assert len(waiting_in(storage)) == 1


def test_a_waiting_run_whose_link_is_damaged_still_gives_its_score():
    _, score = left_waiting(storage := {})
    storage["waiting-invaders-arcade"] = storage["waiting-invaders-arcade"].replace(
        "run=2-", "run=2-9"
    )
    rig = visit(None, storage).follow("Continue")
    assert "Its score is in the records" in rig.services.notices.text
    assert (record_of(storage).score, waiting_in(storage)) == (score, [])


@pytest.mark.parametrize("key", ["waiting-leap-classic", "unfinished-leap"])
@pytest.mark.parametrize(
    "text", ["{", '{"version": 3, "time": 1.5}', '{"version": 1, "time": 1.5, "run": 3}']
)
def test_a_waiting_run_that_cannot_be_read_is_set_aside_and_explained(key, text):
    rig = visit(None, storage := {key: text})
    rig.wait()
    assert "A waiting run of Shadow Leap" in rig.services.notices.text
    assert [(name[:-9], kept) for name, kept in storage.items()] == [(f"{key}-aside", text)]


def test_a_waiting_run_that_is_cut_short_still_gives_its_score():
    _, score = left_waiting(storage := {})
    storage["waiting-invaders-arcade"] = storage["waiting-invaders-arcade"][:-40]
    assert "Its score is in the records" in visit(None, storage).services.notices.text
    assert (record_of(storage).score, record_of(storage).totals.plays) == (score, 1)


def test_a_damaged_run_that_full_storage_cannot_set_aside_hides_no_other():
    _, score = left_waiting(storage := {})
    host = FakeHost(storage=storage | {"waiting-breakout-classic": "{"})
    host.unwritable = "waiting"
    assert f"Continue: Invaders Arcade, score {score}" in Rig(None, host).labels()


def test_a_run_that_goes_on_in_a_window_of_version_1_is_brought_over_as_one_run():
    old, storage = visit("game=invaders&mode=arcade").follow("Start game"), {}
    for when in (1.0, 2.0, 3.0):
        score = score_some(old, old.world.score)
        note = dict.fromkeys(("daily", "to_beat", "rival"))
        note |= {"version": 1, "time": when, "run": write_run(old.session.run.recording)}
        storage["unfinished-invaders"] = json.dumps(note)
        visit(None, storage).wait(60)
    assert waiting_in(storage) == [f"Invaders Arcade, score {score}"]
    assert record_of(storage).totals.plays == 0


def test_an_early_tap_on_the_results_does_not_lock_out_the_taps_that_follow():
    rig = visit("game=breakout&seed=1").follow("Start game")
    rig.press("Space", "ArrowLeft")
    rig.wait_for("results")
    rig.wait(20)
    for scene in ("results", "play"):
        rig.tap(*rig.button("Play again").centre)
        assert rig.screen.name == scene
        rig.wait(30)
