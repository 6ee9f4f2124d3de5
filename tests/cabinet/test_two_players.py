import pytest

from games.core.controls import Way
from games.engine.host import FileOpened, Key, Pad, PadUnplugged, Pointer
from tests.cabinet.visits import record_of, visit
from tests.modes import every_mode, replayed

BREAKOUT = "game=breakout&seed=1"


def started(link=BREAKOUT, rig=None):
    rig = rig or visit(link).follow("More", "Two players")
    rig.click("Start")
    rig.wait(70)
    return rig


def told(rig, seat):
    return list(rig.router.screens[2].match.runs[seat].tape.read())


def both_lose(rig, late_key="Enter"):
    """Both serve and miss. The one who serves later takes longer over the same score."""
    rig.press("Space" if late_key == "Enter" else "Enter")
    rig.wait(30)
    rig.press(late_key)
    rig.send(Key("KeyA", True), Key("ArrowLeft", True))
    rig.wait_for("results")
    rig.send(Key("KeyA", False), Key("ArrowLeft", False))
    return rig


def test_each_players_keys_are_shown_before_the_start():
    speech = visit(BREAKOUT).follow("More", "Two players").screen.speech()
    assert speech[-2:] == ["1UP: A D move, Space serves", "2UP: ← → move, Enter serves"]


@every_mode
def test_one_keyboard_steers_two_games_on_one_seed(setup):
    rig = started(f"game={setup.game.name}&mode={setup.mode_name}")
    rig.send(Key("KeyA", True), Key("ArrowRight", True))
    first, second = rig.screen.match.runs
    assert first.recording.seed == second.recording.seed
    assert [set(told(rig, seat)[-1][:2]) - {None} for seat in (0, 1)] == [{Way.LEFT}, {Way.RIGHT}]


def test_two_gamepads_hold_the_same_button_apart_and_unplugging_one_pauses():
    rig = visit(BREAKOUT).follow("More", "Two players")
    rig.send(Pad(3, 1 << 4), Pad(3), Pad(1, 1 << 4), Pad(1))
    assert rig.screen.speech()[-1].endswith("or gamepad 2")
    started(rig=rig).send(Pad(3, x=-100), Pad(1, x=-100))
    rig.send(Pad(1))
    assert [told(rig, seat)[-1].held for seat in (0, 1)] == [Way.LEFT, None]
    rig.send(PadUnplugged(1))
    assert rig.status["scene"] == "pause"


def test_the_first_players_gamepad_comes_back_to_them_and_the_other_never_changes_hands():
    rig = visit(BREAKOUT).follow("More", "Two players")
    rig.send(Pad(0, 1), Pad(0), Pad(1, 1), Pad(1))
    assert rig.status["scene"] == "players"
    started(rig=rig).send(PadUnplugged(0))
    rig.follow("Resume").wait(70)
    rig.send(Pad(1, x=100))
    assert [told(rig, seat)[-1].held for seat in (0, 1)] == [None, Way.RIGHT]
    rig.send(Pad(2, x=-100))
    assert [told(rig, seat)[-1].held for seat in (0, 1)] == [Way.LEFT, Way.RIGHT]


def test_a_player_by_touch_is_told_what_two_players_need():
    rig = visit(BREAKOUT).follow("More")
    rig.click("Two players", finger=1)
    assert "connect a keyboard or two gamepads" in rig.screen.message


def test_a_round_that_is_ended_after_one_has_lost_goes_to_whoever_is_ahead():
    rig = started()
    match = rig.screen.match
    rig.press("Space")
    rig.send(Key("KeyA", True))
    rig.wait(200, hertz=12)
    assert (rig.status["scene"], match.chase(0)) == ("match", "2UP is 1 behind.")
    rig.follow("Pause", "End round")
    assert (rig.screen.heading, match.tally) == ("1UP wins!", [1, 0])
    rig.wait(60)
    rig.press("Escape")
    assert rig.status["scene"] == "title"


def test_an_error_in_mid_round_pauses_both_games():
    rig = started()
    rig.send(FileOpened("junk.lvl", b"junk"))
    ticks = [len(told(rig, seat)) for seat in (0, 1)]
    rig.wait(30)
    assert (rig.status["scene"], [len(told(rig, seat)) for seat in (0, 1)]) == ("pause", ticks)
    rig.follow("Dismiss", "Resume").wait(70)
    assert len(told(rig, 1)) > ticks[1]


@pytest.mark.parametrize("finger", [None, 1])
def test_a_double_press_never_goes_two_screens_on(finger):
    rig = visit(BREAKOUT).follow("More")
    path = {"Two players": "players", "Start": "match", "Pause": "pause", "End round": "results"}
    for label, scene in {**path, "Next round": "match"}.items():
        rig.wait(60)
        place = rig.button(label).centre
        scale = rig.host.stage.scale
        for phase in ("down", "up") * 2:
            rig.send(Pointer(phase, place[0] * scale, place[1] * scale, finger))
        assert rig.status["scene"] == scene


def test_the_results_name_the_winner_keep_a_tally_and_share_either_run():
    rig = both_lose(started())
    rig.press("Enter")
    assert (rig.screen.heading, rig.screen.figures[-1][1]) == ("1UP wins!", "1 to 0")
    rig.wait(60)
    rig.follow("Next round").wait(70)
    both_lose(rig, late_key="Space").wait(60)
    assert (rig.screen.heading, rig.screen.figures[-1][1]) == ("2UP wins!", "1 to 1")
    shared = rig.follow("Share 1UP", "Share 2UP").host.shared
    ticks = [len(told(rig, seat)) for seat in (0, 1)]
    assert [(words[:3], replayed(link)["tick"]) for words, link in shared] == list(
        zip(("1UP", "2UP"), ticks, strict=True)
    )
    assert rig.follow("Exit").status["scene"] == "title"
    assert record_of(rig.host.storage, BREAKOUT).totals.plays == 4


@pytest.mark.parametrize(
    "leave", [lambda rig: rig.follow("Pause", "End round"), lambda rig: rig.back()]
)
def test_a_round_that_is_left_counts_each_run_once(leave):
    rig = started("game=invaders&seed=1")
    rig.send(Key("Space", True), Key("Enter", True))
    rig.wait(200)
    rig.follow("Pause", "Resume").wait(200)
    scores = [run.world.score for run in rig.screen.match.runs]
    leave(rig)
    record = record_of(rig.host.storage, "game=invaders")
    assert (record.totals.plays, sorted(entry.score for entry in record.top)) == (2, sorted(scores))
