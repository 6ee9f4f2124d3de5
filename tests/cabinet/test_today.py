"""Today: its seeds, first tries, streak, links and calendar."""

import datetime
import json
import time
import zlib

import pytest

from games.cabinet.requests import FollowLink
from games.cabinet.services import daily
from games.cabinet.services.saves.document import Result
from games.cabinet.setup import Setup
from games.catalog import GAMES
from games.core.links.codec import write_run
from games.engine.host import FileOpened
from tests.cabinet.visits import score_some, visit
from tests.modes import piloted
from tests.rig import PHONES, FakeHost, Rig

DAY = 20_000
"""Friday 4 October 2024."""
GAME = GAMES[1]


@pytest.fixture(autouse=True)
def set_clock(monkeypatch):
    def set_to(day, second=43_200):
        monkeypatch.setattr(time, "time", lambda: float(day * daily.DAY_SECONDS + second))

    set_to(DAY)
    return set_to


def begun(storage, link="today", more_than=0):
    score_some(rig := visit(link, storage).follow(GAME.title), more_than)
    return rig


def give_up(rig):
    score = rig.world.score
    rig.follow("Pause", "Exit", "End run")
    return score


def lose(rig):
    rig.world.outcome = "lost"
    rig.session.close()
    rig.wait_for("results")
    rig.wait(60)
    return rig


def tries(storage, day=DAY):
    found = visit(None, dict(storage)).services.saves.tries(GAME, day)
    return found and (found.score, found.best)


def days(storage):
    return visit(None, dict(storage)).services.saves.days_played()


def pasted(text):
    (rig := visit()).router.ask(FollowLink(text))
    return rig.screen


def friends_run(day):
    setup = daily.daily_setup(GAME, day)
    return write_run(piloted(setup, 600).recording._replace(seed=setup.seed))


def test_a_seed_goes_by_game_and_utc_date_alone(set_clock):
    for second in (0, daily.DAY_SECONDS - 1):
        set_clock(DAY, second)
        status = visit().follow("Today", "Breakout").status
        assert (status["scene"], status["seed"]) == (
            "play",
            zlib.crc32(b"breakout/rush/2024-10-04"),
        )
    assert len({daily.daily_setup(g, day).seed for g in GAMES for day in range(100)}) == 500


def test_today_waits_for_the_games_to_come_and_loads_none_of_them():
    def refuse():
        raise AssertionError("a game was loaded")

    Rig(None, None, [game._replace(load=refuse) for game in GAMES]).follow("Today", "Calendar")
    host = FakeHost()
    host.games_have_come = False
    rig = Rig(None, host).follow("Today")
    assert (rig.screen.name, rig.services.notices.text) == ("lobby", "Loading the games…")
    host.games_have_come = True
    rig.wait_for("today", 3)


def test_the_goal_after_a_try_is_its_next_medal_however_near_a_feat_is():
    rig = begun({})
    feats = GAME.load().feats
    rig.session.winnings._furthest = [feat.goal - 1 for feat in feats]
    assert f"Bronze at {GAME.medals['rush'][0]:,}" in " ".join(lose(rig).screen.speech())


def test_the_first_try_is_the_days_score_and_a_better_one_is_shown_apart():
    first = give_up(rig := begun({}))
    assert rig.screen.name == "today"
    best = score_some(rig.follow(GAME.title), first)
    lose(rig).follow("Exit")
    assert f"Invaders: score {first}, no medal, best {best}" in rig.labels()
    assert "Today: 1 of 5 played, 1 day in a row" in rig.follow("Back").labels()


@pytest.mark.parametrize("link", ["today", "today=2024-10-01"])
def test_the_results_say_which_try_is_the_days_score(link):
    first = (rig := lose(begun({}, link))).world.score
    assert rig.screen.message.endswith("\nThis is your score for the day.")
    score_some(rig.follow("Play again"), first)
    assert lose(rig).screen.message.endswith(f"\nYour score for the day stays {first}.")


@pytest.mark.parametrize("phone", PHONES)
def test_the_results_of_a_later_try_that_wins_prizes_fit_a_phone(phone):
    score_some(rig := Rig("today", FakeHost(*phone)).follow(GAME.title), 300)
    score_some(lose(rig).follow("Play again"), 900)
    assert "for the day stays" in lose(rig).screen.message
    assert rig.screen.most_scroll == 0


def test_the_results_of_any_other_rush_do_not_speak_of_the_day():
    score_some(rig := visit("game=invaders&mode=rush&seed=1").follow("Start game"))
    assert "the day" not in lose(rig).screen.message


def test_a_try_that_was_left_is_continued_by_one_press():
    score = (rig := begun({})).world.score
    rig.back()
    rig = visit(rig.host.address, rig.host.storage)
    assert rig.screen.focus.label == f"Invaders: continue, {score} so far"
    rig.follow(GAME.title).wait_for("pause")
    assert rig.world.score == score


@pytest.mark.parametrize("is_kept_meanwhile", [False, True])
def test_a_first_try_that_was_left_stays_the_first_when_a_friend_is_raced(is_kept_meanwhile):
    first = (rig := begun(storage := {})).world.score
    rig.back()
    rig = visit(friends_run(DAY), storage).follow("Race")
    rig.wait(200)
    rig.press("ArrowLeft")
    rig.wait(2)
    rig.world.score = first + 500
    if is_kept_meanwhile:
        rig.session.keep()
    lose(rig)
    assert tries(storage) == (first, first + 500)


def test_a_first_try_whose_waiting_note_is_damaged_is_still_the_first():
    first = (rig := begun(storage := {})).world.score
    rig.back()
    storage["waiting-invaders-rush"] = storage["waiting-invaders-rush"][:-5]
    assert tries(storage) == (first, first)


@pytest.mark.parametrize(("day", "is_try"), [(DAY, True), (DAY - 1, False)])
def test_a_race_is_a_try_if_it_is_on_todays_seed(day, is_try):
    score = score_some(rig := visit(friends_run(day), storage := {}).follow("Race"))
    lose(rig)
    assert (tries(storage), days(storage)) == (((score, score), {DAY}) if is_try else (None, set()))


def test_practice_and_other_modes_on_todays_seed_are_no_tries():
    setup = daily.daily_setup(GAME, DAY)
    assert daily.dated(Setup(*setup[:3])).daily == DAY
    for other in (setup._replace(is_practice=True), setup._replace(mode_name="classic")):
        assert daily.dated(other).daily is None


@pytest.mark.parametrize("fate", ["finished", "continued", "displaced"])
def test_a_try_begun_before_midnight_counts_for_its_own_day(set_clock, fate):
    set_clock(DAY, daily.DAY_SECONDS - 1)
    score = (rig := begun(storage := {})).world.score
    set_clock(DAY + 1, 1)
    if fate != "finished":
        rig.back()
        rig = visit(None, storage)
    if fate == "continued":
        rig.follow("Continue").wait_for("pause")
        rig.follow("Resume").wait(200)
    elif fate == "displaced":
        score_some(rig := visit("game=invaders&mode=rush", storage).follow("Start game"))
        rig.session.keep()
    lose(rig)
    assert tries(storage)[0] >= score
    assert (tries(storage, DAY + 1), days(storage)) == (None, {DAY})


def test_play_again_after_midnight_is_the_same_game_as_a_past_day(set_clock):
    rig = lose(begun({}))
    set_clock(DAY + 1)
    score_some(rig.follow("Play again"))
    assert rig.setup == daily.daily_setup(GAME, DAY)._replace(is_late=True)
    give_up(rig)
    assert (rig.screen.day, days(rig.host.storage)) == (DAY + 1, {DAY})


def test_a_past_day_keeps_its_score_but_no_streak_even_if_it_is_continued():
    (rig := begun(storage := {}, "today=2024-10-03")).back()
    rig = visit(None, storage).follow("Continue")
    rig.wait_for("pause")
    score = rig.world.score
    rig.follow("Exit", "End run")
    assert (tries(storage, DAY - 1), days(storage)) == ((score, score), set())
    assert rig.host.address == "today=2024-10-03"


def test_the_screen_turns_over_at_midnight_but_a_past_day_stays(set_clock):
    give_up(now := begun({}))
    past = visit("today=2024-10-03")
    set_clock(DAY + 1, 0)
    for rig in (now, past):
        rig.wait()
    assert now.screen.speech() == ["Today", "Saturday 5 October 2024", "★ 1 day in a row"]
    assert "Invaders: not played" in now.labels()
    assert past.screen.day == DAY - 1


def test_the_streaks_of_release_1_join_and_a_day_in_the_future_is_in_nobodys_way(set_clock):
    ends = {"breakout": DAY - 1, "leap": DAY - 4, "pacman": 30_000}
    streaks = {game: {"day": day, "length": 3} for game, day in ends.items()}
    storage = {"save": json.dumps({"version": 1, "records": {}, "streaks": streaks, "choices": {}})}
    assert visit("today", storage).screen.streak == 6
    give_up(rig := begun(storage))
    assert rig.screen.streak == 7
    set_clock(DAY + 2)
    assert visit("today", storage).screen.streak == 0


def test_a_daily_run_of_release_1_keeps_the_streak_but_is_no_try():
    score_some(old := visit("game=invaders&seed=5").follow("Start game"))
    note = {"version": 1, "time": 1.0, "run": write_run(old.session.run.recording)}
    note |= {"is_seeded": True, "daily": DAY, "to_beat": None, "rival": None}
    (rig := visit(None, storage := {"unfinished-invaders": json.dumps(note)})).wait(60)
    rig.follow("Continue").wait_for("pause")
    rig.follow("Exit", "End run")
    assert (rig.screen.name, tries(storage), days(storage)) == ("title", None, {DAY})


@pytest.mark.parametrize("link", ["today", "today=2024-10-01"])
def test_share_is_offered_once_there_is_a_score(link):
    assert "Share" not in visit(link).labels()
    give_up(rig := begun({}, link))
    assert "Share" in rig.labels()


def test_sharing_gives_a_line_for_each_game_and_a_link_to_the_same_games(set_clock):
    games = [game._replace(medals={"rush": (100, 2000, 3000)}) for game in GAMES]
    rig = Rig("today", None, games)
    for game, score, speed in zip(games, (3000, 99, 5000, 100), (100, 100, 70, 100), strict=False):
        result = Result(game.name, f"{game.name}/rush", score, 1, 60, False, speed)
        rig.services.saves.count(result, "", day=DAY)
    rig.services.saves.mark_day(GAME, DAY)
    rig.wait()
    ((words, link),) = rig.follow("Share").host.shared
    assert words.splitlines() == [
        "Coinless 2024-10-04",
        "🥇 Breakout 3,000",
        "✅ Invaders 99",
        "✅ Shadow Leap 5,000 (at 70% speed)",
        "🥉 Crossing Guard Joe 100",
        "⬜ PacMan",
        "🔥 1 day in a row",
        "Play the same games:",
    ]
    assert link == "https://example.test/coinless/#today=2024-10-04"
    set_clock(DAY + 3)
    for text in (f"{words} {link}", f"({link}).", f"{link} come on!", link.replace("=", "%3D")):
        assert pasted(text).day == DAY
    assert pasted("see https://example.test/#today!").day == DAY + 3


@pytest.mark.parametrize(
    ("date", "cause"),
    [
        ("2024-10-05", "2024-10-05 has yet to come"),
        *((bad, "is not a date") for bad in ("2023-02-29", "2024-10-0", "1969-12-31", "", "<b>x")),
        ("9999-99-99", "is not a date"),
    ],
)
def test_a_bad_date_is_refused_with_its_cause(date, cause):
    rig = visit(f"today={date}")
    assert rig.screen.name == "lobby"
    assert cause in rig.services.notices.text


def test_a_link_from_a_clock_that_is_a_little_ahead_opens_and_counts(set_clock):
    set_clock(DAY, daily.DAY_SECONDS - 300)
    score = give_up(rig := begun(storage := {}, "today=2024-10-05"))
    assert (tries(storage, DAY + 1), days(storage)) == ((score, score), {DAY + 1})
    assert visit(rig.host.address).screen.day == DAY + 1


def test_every_date_reads_as_its_day():
    for day in range(0, DAY, 13):
        assert daily.day_of(str(datetime.date(1970, 1, 1) + datetime.timedelta(day))) == day


def test_the_calendar_marks_what_was_played_opens_past_days_and_back_retraces():
    give_up(rig := begun({}))
    rig.follow("Calendar", "Later")
    assert rig.labels()[-1] == "Friday 4 October 2024: Invaders no medal, kept the streak"
    rig.follow(*["Earlier"] * 8, "Thursday 29 February 2024")
    assert rig.host.address == "today=2024-02-29"
    rig.follow("Calendar", "Wednesday 28 February 2024")
    assert [screen.name for screen in rig.router.screens] == ["lobby", "today", "calendar", "today"]
    assert rig.follow("Back").screen.focus.day == daily.day_of("2024-02-28")
    assert rig.follow("Back").host.address == "today"


def test_the_lobby_shows_what_an_import_brings():
    give_up(other := begun({}))
    rig = visit()
    rig.send(FileOpened("save.json", other.services.saves.exported().encode()))
    rig.wait(30)
    assert "Today: 1 of 5 played, 1 day in a row" in rig.labels()
