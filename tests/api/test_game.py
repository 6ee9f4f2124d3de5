import json
import subprocess
import sys

import numpy as np
import pytest

import coinless
from games.api.picture import silent_playback
from games.breakout.arcade.blueprint import BLUEPRINT
from games.cli import main
from games.core.assets import ASSETS
from games.hosts.pygame_offscreen import Offscreen
from tests.modes import every_mode, kept_runs


def wandered(game, ticks):
    for count in range(ticks // 7):
        game.step(game.moves[count * count // 3 % len(game.moves)], ticks=7)
    return game


def state(game):
    return game.tick, game.score, game.lives, game.level, game.outcome, game.things()


def started(setup, seed=7):
    return coinless.start(setup.game.name, mode=setup.mode_name, seed=seed)


def test_playing_and_looking_import_no_pygame():
    code = (
        "import sys, coinless\n"
        "for name in 'breakout invaders leap crossing pacman'.split():\n"
        "    game = coinless.start(name, 'rush'); game.step(); game.things(); game.picture()\n"
        "    coinless.replay(game.link())\n"
        "sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ASSETS.parent).returncode == 0


@every_mode
def test_a_bots_link_replays_to_the_same_result_and_is_marked(setup):
    game = wandered(started(setup), 700)
    *_, end = coinless.replay(game.link())
    assert state(end) == state(game)
    assert (end.is_over, end.is_bot, end.by) == (True, True, "BOT")


@every_mode
def test_a_copy_goes_its_own_way_and_has_its_own_link(setup):
    game = wandered(started(setup), 210)
    before, twin = (state(game), game.link()), wandered(game.copy(), 210)
    assert (state(game), game.link()) == before
    assert wandered(game, 210).link() == twin.link()


@every_mode
def test_a_picture_is_what_the_arcade_shows(setup):
    game, screen = wandered(started(setup), 210), Offscreen()
    playback = silent_playback(game._setup, game._run.world)
    screen.canvas.begin(*playback.view.size)
    playback.draw(screen.canvas)
    ours = np.asarray(game.picture()).astype(int)
    theirs = np.frombuffer(screen.rgb(), np.uint8).reshape(ours.shape)
    assert np.abs(ours - theirs).max() <= 6


@pytest.mark.parametrize(
    ("name", "controls", "cause", "taken"),
    [
        ("breakout", {"move": "up"}, "move='up'", "move='left' or 'right', aim=x, act=True"),
        ("breakout", {"move": "left", "aim": 3}, "together", "aim=x"),
        ("invaders", {"aim": float("nan")}, "a number for aim", "aim=x"),
        ("leap", {"aim": 3}, "not take aim", "'up' or 'left' or 'down' or 'right'"),
        ("pacman", {"act": True}, "not take act", "'up'"),
        ("crossing", {"move": ["left"]}, "move=['left']", "'down'"),
    ],
)
def test_a_control_that_is_not_taken_is_refused_with_those_that_are(name, controls, cause, taken):
    game = coinless.start(name)
    with pytest.raises(coinless.ControlsError) as refusal:
        game.step(**controls)
    said, _, listed = str(refusal.value).partition("; it takes ")
    assert (cause in said, taken in listed, game.tick) == (True, True, 0)


@pytest.mark.parametrize("aim", [-50, 12.6, 10**6, np.float32(99.5), np.int64(4)])
def test_any_number_will_do_for_aim(aim):
    game = coinless.start("breakout", seed=1)
    game.step(aim=aim, act=np.True_, ticks=90)
    *_, end = coinless.replay(game.link())
    assert (end.tick, state(end)) == (90, state(game))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "pong"}, "there is no game 'pong'; choose from breakout"),
        ({"game": "leap", "mode": "easy"}, "choose from classic, arcade, rush"),
        ({"game": "leap", "seed": -1}, "not a whole number"),
        ({"game": "leap", "level": 2}, "level is 2, but must be a level's file or link"),
        ({"game": "leap", "mode": 7}, "'7'"),
        ({"game": None}, "there is no game"),
        ({"game": "leap", "level": "missing.txt"}, "cannot read missing.txt"),
    ],
)
def test_a_game_that_cannot_start_names_the_cause(arguments, cause):
    with pytest.raises(coinless.CoinlessError, match=cause):
        coinless.start(**arguments)


def test_a_level_comes_from_a_path_or_a_link(capsys):
    path = ASSETS / "levels" / "breakout" / "05.txt"
    main(["link", "breakout", str(path)])
    sources = (path, capsys.readouterr().out)
    one, other = (coinless.start("breakout", seed=1, level=each) for each in sources)
    assert (one.mode, one.link()) == ("arcade", other.link())


def test_a_released_run_is_stepped_through_and_can_be_taken_over():
    kept = kept_runs()["breakout-classic-1"]
    run = coinless.replay(kept["link"])
    taken = next(each.copy() for each in run if each.tick == 100)
    assert [each.score for each in run][-1] == kept["status"]["score"]
    assert (run.is_bot, coinless.replay(wandered(taken, 70).link()).is_bot) == (False, True)


def test_verify_tells_that_a_run_is_a_bots(capsys):
    assert main(["verify", wandered(coinless.start("leap"), 70).link()]) == 0
    assert json.loads(capsys.readouterr().out)["by"] == "BOT"


def test_replay_says_that_it_needs_a_link_and_not_the_game():
    with pytest.raises(coinless.CoinlessError, match="must be a run's file or link"):
        coinless.replay(coinless.start("leap"))


def test_ticks_may_be_one_of_numpys_whole_numbers():
    game = coinless.start("leap")
    game.step(ticks=np.int8(3))
    assert game.tick == 3


def test_a_level_in_the_wrong_mode_is_refused_with_advice_for_python():
    level = ASSETS / BLUEPRINT.files[0]
    with pytest.raises(coinless.CoinlessError, match=r'use mode="arcade"$'):
        coinless.start("breakout", "classic", level=level)
