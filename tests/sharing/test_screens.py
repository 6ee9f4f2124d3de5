import pytest

from games.cabinet.requests import Play
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.links.codec import write_run
from games.engine.host import OPAQUE, Key
from tests.cabinet.visits import lose_at_breakout
from tests.modes import every_mode, piloted
from tests.rig import FakeHost, Rig

RUN = piloted(Setup(GAMES[1]), 1800)
LINK = write_run(RUN.recording)


def finished(storage=None):
    rig = Rig("game=breakout&seed=1", FakeHost(storage=storage))
    rig.press("Enter")
    return lose_at_breakout(rig)


def watched_to_the_end(rig):
    while "digest" not in rig.status:
        rig.press("ArrowRight")
    return rig.status


def test_a_bad_link_is_explained_and_the_arcade_goes_on():
    rig = Rig(LINK[:-9])
    assert (rig.status["scene"], rig.host.address) == ("lobby", "")
    assert "cut short" in rig.services.notices.text


def test_a_replay_plays_at_once_pauses_and_keeps_its_link_in_the_address():
    rig = Rig(LINK)
    rig.wait(30)
    rig.press("Space")
    rig.wait(30)
    assert (rig.status["scene"], rig.status["tick"], rig.host.address) == ("replay", 30, LINK)
    assert "digest" not in rig.status
    assert rig.host.storage == {}


def test_a_replay_has_speeds_from_a_quarter_to_eight():
    rig, ticks = Rig(LINK), []
    rig.press("Minus", "Minus", "Minus")
    for _ in range(7):
        before = rig.status["tick"]
        rig.wait(8)
        ticks.append(rig.status["tick"] - before)
        rig.press("Equal")
    assert ticks == [2, 4, 8, 16, 32, 64, 64]


def test_a_replay_is_sought_by_keys_and_by_its_bar():
    rig = Rig(LINK)
    rig.press("Escape")

    def settled():
        while rig.screen.timeline.is_seeking:
            rig.wait()
        return rig.status["tick"]

    start = settled()
    rig.press("ArrowRight", "ArrowRight", "ArrowLeft")
    assert settled() == start + 300
    rig.tap(*rig.screen.bar.centre)
    assert settled() == pytest.approx(900, abs=10)
    rig.tap(rig.screen.bar.right, rig.screen.bar.y)
    assert (settled(), rig.status["score"]) == (1800, RUN.world.score)


def test_a_race_has_the_same_seed_a_live_lead_and_the_rivals_final_score():
    rig = Rig(LINK)
    rig.push("A")
    rig.wait(400)
    lead = -piloted(Setup(GAMES[1]), rig.world.tick).world.score
    assert (rig.status["scene"], rig.status["seed"]) == ("play", RUN.recording.seed)
    assert rig.area.yardstick()[:2] == ("Behind", -lead)
    rig.world.outcome = "lost"
    rig.wait_for("results")
    rig.wait(60)
    assert rig.screen.figures[0] == ("Your rival", f"{RUN.world.score:,} in 0:30")


@every_mode
def test_the_rival_is_drawn_translucent(setup):
    def faint(rig):
        rig.wait(200)
        return sum(OPAQUE * 0.4 < opacity < OPAQUE * 0.5 for opacity in rig.host.commands[6::7])

    race, alone = Rig(write_run(piloted(setup, 400).recording)), Rig()
    race.click("Race")
    alone.router.ask(Play(setup._replace(seed=1)))
    assert faint(race) > faint(alone)


def test_ones_own_best_is_raced_on_a_later_visit():
    storage = {}
    best = finished(storage).status
    rig = Rig("game=breakout", FakeHost(storage=storage))
    rig.click("More")
    rig.click("Race my best")
    rig.wait(best["tick"] + 63)
    assert (rig.status["seed"], rig.session.rival.world.score) == (1, best["score"])


def test_there_is_no_best_to_race_at_first():
    rig = Rig("game=breakout")
    rig.click("More")
    rig.click("Race my best")
    assert "Finish a game first" in rig.services.notices.text


def test_practice_rewinds_while_the_key_is_held_even_from_defeat_and_counts_for_nothing():
    rig = Rig("game=breakout&seed=1")
    rig.click("More")
    rig.click("Practice")
    end = lose_at_breakout(rig).status["tick"]
    rig.click("Rewind")
    assert (rig.status["outcome"], rig.status["tick"]) == (None, max(end - 180, 0))
    rig.wait(200)
    tick = rig.status["tick"]
    rig.send(Key("KeyR", True))
    rig.wait(9)
    assert rig.status["tick"] == tick - 20
    rig.send(Key("KeyR", False))
    lose_at_breakout(rig)
    assert rig.services.saves.record(rig.setup).totals.plays == 0


def test_holding_the_rewind_key_on_the_results_goes_on_rewinding():
    rig = Rig("game=breakout&seed=1").follow("More", "Practice")
    rig.wait(300)
    end = lose_at_breakout(rig).status["tick"]
    rig.send(Key("KeyR", True))
    rig.wait(49)
    assert (rig.status["scene"], rig.status["tick"]) == ("play", end - 60 - 100)


def test_rewinding_reaches_back_past_a_continue():
    rig = Rig("game=leap&seed=1").follow("More", "Practice")
    rig.press("ArrowLeft")
    rig.wait(1300)
    end = rig.follow("Pause").status["tick"]
    later = Rig(host=FakeHost(storage=rig.host.storage)).follow("Continue")
    later.wait_for("pause")
    later.click("Resume")
    later.send(Key("KeyR", True))
    later.wait(500)
    assert later.world == world_at(rig, end - 900)


def world_at(rig, tick):
    run = rig.setup.new_run()
    for controls in rig.told[:tick]:
        run.step(controls)
    return run.world


def test_a_run_that_counts_cannot_be_rewound():
    rig = Rig("game=leap")
    rig.press("Enter")
    rig.send(Key("KeyR", True))
    rig.wait(20)
    assert rig.status["tick"] == 22


@every_mode
def test_a_run_that_is_cut_off_continues_paused_from_at_most_two_seconds_before(setup):
    rig = Rig()
    rig.router.ask(Play(setup))
    rig.press("ArrowLeft")
    rig.wait(200)
    later = Rig(host=FakeHost(storage=rig.host.storage))
    later.click("Continue")
    later.wait_for("pause")
    assert 0 <= rig.world.tick - later.world.tick <= 120
    assert later.status["seed"] == rig.status["seed"]
    assert later.told == rig.told[: later.world.tick]


def test_a_continued_race_still_has_its_rival_and_counts_once_when_it_is_left():
    rig = Rig(LINK)
    rig.click("Race")
    rig.wait(300)
    rig.press("Space")
    rig.press("Escape")
    later = Rig("game=invaders", FakeHost(storage=rig.host.storage))
    later.click("Continue")
    later.wait_for("pause")
    assert later.session.rival.world == rig.session.rival.world
    later.follow("Exit", "End run")
    assert not later.services.waiting_runs.all()
    assert later.services.saves.record(later.screen.setup).totals.plays == 1


def test_an_idle_lobby_shows_each_game_in_silence_until_a_key_is_pressed():
    rig = Rig()
    rig.wait(1200 + 900)
    assert (rig.status["scene"], rig.status["game"]) == ("attract", "breakout")
    assert rig.status["score"] > 0
    rig.wait(1000)
    assert rig.status["game"] == "invaders"
    assert (rig.host.sounds, rig.host.tune, rig.host.storage) == ([], None, {})
    rig.press("KeyX")
    assert rig.status["scene"] == "lobby"


def test_enter_still_starts_play_from_an_idle_title_screen():
    rig = Rig("game=pacman&seed=7")
    rig.wait_for("attract")
    rig.press("Enter")
    assert [rig.status[field] for field in ("scene", "seed", "tick")] == ["play", 7, 1]
