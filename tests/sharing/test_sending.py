"""A run is sent, arrives, is raced, and is answered."""

import random
import re

import pytest

from games.cabinet.services.links import read_replay
from games.cabinet.services.saves import kept_runs
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.clock import as_time
from games.core.controls import Controls
from games.core.links.codec import write_run
from games.core.run import Claim
from games.engine.host import ControlUsed, FileOpened, Focus
from tests.cabinet.visits import INVADERS, lose_at_breakout, score_some, visit
from tests.modes import piloted


def signed(rig, initials):
    rig.services.saves.sign(initials, None)
    return rig


def finished(storage=None):
    return lose_at_breakout(
        signed(visit("game=breakout&seed=1", storage), "ZOE").follow("Start game")
    )


def arrival(link):
    rig = visit(link.partition("#")[2])
    while "Checking" in rig.screen.speech()[1]:
        rig.wait()
    return rig


def end(rig, outcome="lost"):
    rig.world.outcome = outcome
    rig.wait_for("results")
    rig.wait(60)
    return rig


def test_one_press_sends_a_sentence_and_a_link_that_invites_a_race_which_is_sent_back():
    ((words, link),) = finished().follow("Share").host.shared
    assert words == "ZOE scored 1 in Breakout Classic. Race the run:"
    friend = signed(arrival(link), "MAX")
    assert [w.label for w in friend.screen.widgets() if w.role == "button"] == ["Race", "Watch"]
    assert friend.screen.speech() == [
        *("Race ZOE", "ZOE scored 1 in 0:01.", "Breakout Classic. Beat 1!"),
        "← → move, Space serves",
    ]
    friend.wait(20)
    assert (friend.status["scene"], friend.status["tick"] > 15) == ("replay", True)
    friend.follow("Race").wait(200)
    lose_at_breakout(friend)
    assert re.fullmatch(r"ZOE wins by \d\.\d s\.", friend.screen.message)
    ((words, link),) = friend.follow("Send it back").host.shared
    assert words == "MAX scored 1 in Breakout Classic, against ZOE's 1. Race the run:"
    assert arrival(link).screen.heading == "Race MAX"


def test_watch_shows_the_run_from_its_start_however_long_the_invitation_was_read():
    friend = arrival(finished().follow("Share").host.shared[0][1])
    friend.wait(400)
    assert friend.follow("Watch").status["tick"] <= 1
    friend.wait(10)
    assert friend.status["tick"] >= 10


def test_a_race_goes_on_after_a_reload_and_only_its_own_link_offers_that():
    friend = arrival(finished().follow("Share").host.shared[0][1]).follow("Race")
    friend.wait(200)
    friend.press("Space")
    tick, storage = friend.follow("Pause").status["tick"], friend.host.storage
    other = write_run(piloted(Setup(GAMES[0], seed=1), 60).recording)
    assert "Continue" not in visit(other, storage).labels()
    again = visit(friend.host.address, storage).follow("Continue")
    again.wait_for("pause")
    assert (again.status["tick"], again.setup.rival.by) == (tick, "ZOE")


def test_a_double_tap_on_the_invitation_presses_nothing_behind_it():
    friend = arrival(finished().follow("Share").host.shared[0][1])
    spot = friend.button("Watch").centre
    friend.tap(*spot)
    friend.tap(*spot)
    assert ("Seek" in friend.labels(), friend.host.shared) == (True, [])


def test_a_cut_challenge_is_told_whatever_is_pasted_before_it():
    link = finished().follow("More ways to share", "Challenge link").host.shared[0][1]
    rig = visit().follow("Open a replay")
    rig.send(ControlUsed(rig.screen.focus.id, "change", f"My #1 run! {link[:-12]}"))
    assert "cut short" in rig.services.notices.text


def test_the_runs_of_two_tabs_are_both_kept_for_sharing():
    tabs = [visit("game=breakout&seed=1", storage) for storage in [{}] * 2]
    for tab in tabs:
        lose_at_breakout(tab.follow("Start game"))
    tabs[0].send(Focus(gained=True))
    assert sum("Share" in label for label in tabs[0].follow("Exit", "Records").labels()) == 2


def test_a_result_that_the_run_does_not_bear_out_is_told_and_never_passed_on():
    run = piloted(Setup(GAMES[1]), 600)
    rig = visit(write_run(run.recording._replace(by="<b>", claim=Claim(9999, None))))
    assert rig.screen.speech()[1] == "Checking the score of 9,999…"
    rig.wait(200)
    assert rig.screen.speech()[1] == f"The link says 9,999, but its run scores {run.world.score}."
    ((words, link),) = rig.follow("Watch", "Share").host.shared
    assert words.startswith(f"<b> scored {run.world.score} in")
    assert read_replay(GAMES, link)[1].claim == (run.world.score, None)


def test_a_run_too_long_for_a_message_is_sent_as_a_challenge_and_says_so():
    rig = signed(visit(INVADERS), "ZOE").follow("Start game")
    score = score_some(rig)
    for aim in random.Random(1).choices(range(275), k=2500):
        rig.session.run.tape.append(Controls(aim=aim))
    ((words, link),) = end(rig).follow("Share").host.shared
    assert "too long for a message" in rig.services.notices.text
    assert words == f"ZOE scored {score} in Invaders Arcade. Beat it:"
    assert f"ZOE: Beat {score}" in visit(link.partition("#")[2]).screen.speech()


def test_a_win_of_breakout_classic_is_a_race_against_the_clock():
    run = piloted(Setup(GAMES[0]), 30_000)
    rig = arrival("#" + write_run(run.recording.signed(run.world, "ZOE")))
    time = as_time(run.world.tick)
    assert f"Breakout Classic. Clear it in under {time}!" in rig.screen.speech()
    ((words, link),) = rig.follow("Watch", "More ways to share", "Challenge link").host.shared
    assert words == f"ZOE cleared Breakout Classic in {time}. Beat it:"
    friend = visit(link.partition("#")[2])
    assert f"ZOE: Clear it in under {time}" in friend.screen.speech()
    friend.follow("Start game").press("Space")
    later = visit(None, friend.follow("Pause").host.storage).follow("Continue")
    later.wait_for("pause")
    assert later.area.yardstick()[:2] == ("To beat", time)


def test_the_other_ways_are_a_picture_and_a_file_that_the_lobby_opens():
    files = finished().follow("More ways to share", "Picture", "Replay file").host.files
    assert list(files) == ["breakout-classic-1.png", "breakout-classic-1.coinless"]
    friend = visit().follow("Open a replay", "Choose a file")
    friend.send(FileOpened("run", files["breakout-classic-1.coinless"].encode("utf-16")))
    assert friend.screen.heading == "Race ZOE"


@pytest.mark.parametrize(("cut", "scene"), [(None, "replay"), (20, "lobby")])
def test_the_lobby_opens_a_pasted_message(cut, scene):
    message = " ".join(finished().follow("Share").host.shared[0])
    rig = visit().follow("Open a replay")
    rig.send(ControlUsed(rig.screen.focus.id, "change", message[:cut]))
    assert (rig.status["scene"], "not a Coinless link" in rig.services.notices.text) == (
        scene,
        bool(cut),
    )


def test_without_an_address_the_words_say_how_the_link_is_opened():
    rig = finished()
    rig.host.site_address = lambda: ""
    ((words, link),) = rig.follow("Share").host.shared
    assert ("paste this into Coinless" in words, link[:7]) == (True, "#run=2-")


def three_runs(storage):
    for delay in (40, 0, 20):
        rig = visit("game=breakout&seed=1", storage).follow("Start game")
        rig.wait(delay)
        lose_at_breakout(rig)
    return visit("game=breakout", storage).follow("Records")


def test_equal_scores_rank_by_time_and_every_line_shares_its_own_run():
    rig = three_runs({})
    ticks = [entry.ticks for entry in rig.screen.record.top]
    assert (ticks, len(set(ticks))) == (sorted(ticks), 3)
    rig.follow(*(f"Share: number {place}, 1" for place in (1, 2, 3)))
    assert [read_replay(GAMES, link)[1].tape.ticks for _, link in rig.host.shared] == ticks


def test_kept_runs_stay_within_their_budget_the_best_first(monkeypatch):
    monkeypatch.setattr(kept_runs, "BUDGET", 250)
    labels = three_runs({}).labels()
    assert [label for label in labels if "Share" in label] == [
        f"Share: number {n}, 1" for n in (1, 2)
    ]


def test_kept_runs_give_way_to_a_score_when_storage_is_full():
    rig = three_runs(storage := {})
    write = rig.host.write_text

    def write_if_there_is_room(key, text, is_precious=True):
        rig.host.unwritable = ("save", "runs") if "runs" in storage or key == "runs" else ()
        write(key, text)

    rig.host.write_text = write_if_there_is_room
    lose_at_breakout(rig.follow("Back", "Start game"))
    assert (rig.services.notices.errors, "runs" in storage) == ([], False)
    assert len(visit("game=breakout", storage).follow("Records").screen.record.top) == 4


@pytest.mark.parametrize(
    ("score", "outcome", "heading", "message"),
    [
        (5, "lost", "You win!", "You beat ZOE by 4!"),
        (5, "won", "You win!", "You beat ZOE by 4!"),
        (0, "won", "Cleared!", "ZOE wins by 1."),
        (0, "lost", "Game over", "ZOE wins by 1."),
    ],
)
@pytest.mark.parametrize("ticks", [0, 400], ids=["before the rival", "after the rival"])
def test_the_heading_of_a_race_agrees_with_its_verdict(ticks, score, outcome, heading, message):
    friend = arrival(finished().follow("Share").host.shared[0][1]).follow("Race")
    friend.wait(ticks)
    friend.world.score = score
    assert end(friend, outcome).screen.speech()[:2] == [heading, message]


def test_whoever_leaves_a_race_is_shown_the_way_to_the_other_games():
    friend = arrival(finished().follow("Share").host.shared[0][1]).follow("Race")
    end(friend).follow("Exit")
    assert [each.label for each in friend.screen.menu.buttons] == ["Race", "Watch", "More games"]
    assert friend.follow("More games").status["scene"] == "lobby"


def test_the_results_and_the_title_group_thousands_alike():
    rig = visit(INVADERS).follow("Start game")
    score_some(rig)
    rig.world.score = 2950
    assert "★ New best +2,950" in end(rig).screen.speech()
    assert "Best 2,950" in end(rig.follow("Play again")).screen.speech()
    assert "★ Best 2,950" in rig.follow("Exit").screen.speech()


def test_the_records_explain_ties_only_when_there_is_one():
    storage = {}
    for is_tied in (False, True):
        speech = finished(storage).follow("Exit", "Records").screen.speech()
        assert ("Of equal scores, the quicker is ahead." in speech) == is_tied
