"""`coinless demo` with `--bot` and `--runs`."""

import json
import sys
from pathlib import Path

import pytest

import coinless
from games.cli import main

AIMER = "def choose(game): return {'aim': game.tick % 200, 'act': True}"


@pytest.fixture
def demo(tmp_path, monkeypatch, capfd):
    """Gives the exit status, stdout and stderr."""
    monkeypatch.chdir(tmp_path)

    def run(source, *options, game="breakout"):
        if source is not None:
            Path("bot.py").write_text(source)
            options = ("--bot", "bot.py", *options)
        return main(["demo", game, "--seed", "7", "--ticks", "30", *options]), *capfd.readouterr()

    return run


@pytest.mark.parametrize(
    ("body", "controls"),
    [
        ("return {'aim': 40, 'act': True}", {"aim": 40, "act": True}),
        ("return {'move': 'left', 'ticks': 7}", {"move": "left"}),
        ("return 'left'", {"move": "left"}),
        ("return None", {}),
        ("game.step('right')", {"move": "right"}),
        ("game.step('right', ticks=1000)", {"move": "right"}),
        ("game.copy().step('right')", {}),
    ],
)
def test_each_kind_of_choice_is_played_up_to_the_last_tick(demo, body, controls):
    game = coinless.start("breakout", seed=7)
    game.step(**controls, ticks=30)
    assert demo(f"def choose(game): {body}") == (0, game.link() + "\n", "")


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ("42", "choose returned 42, but must return a move, None, or a dict with any of move, aim"),
        ("False", "choose returned False"),
        ("{'fire': True}", "choose returned {'fire': True}"),
        ("'up'", "does not take move='up'; it takes move='left' or 'right'"),
        ("{'aim': 'ball'}", "needs a number for aim"),
    ],
)
def test_any_other_choice_is_refused_in_one_line(demo, choice, cause):
    status, out, err = demo(f"def choose(game): return {choice} if game.tick == 3 else None")
    [line] = err.splitlines()
    assert (status, out) == (1, "")
    assert line.startswith("coinless: bot.py failed at seed 7, tick 3: ")
    assert cause in line


@pytest.mark.parametrize(
    ("source", "error", "when"),
    [
        ("def choose(game): 1 / (5 - game.tick)", "ZeroDivisionError", "5"),
        ("def choose(game): game.step('up')", "ControlsError", "0"),
        ("def choose(game): open('absent')", "FileNotFoundError", "0"),
        ("def choose(game): raise SystemExit(0)", "SystemExit", "0"),
        ("def choose(game):\n try: game.step('up')\n finally: oops", "NameError", "0"),
        ("def choose(game:", "SyntaxError", "0, as it was loaded"),
        ("import absent_module", "ModuleNotFoundError", "0, as it was loaded"),
    ],
)
def test_an_error_shows_the_bots_own_frames_and_when_it_came(demo, source, error, when):
    status, out, err = demo(source)
    *trace, last = err.splitlines()
    files = {Path(line.split('"')[1]).name for line in trace if line.startswith("  File ")}
    assert (status, out, files) == (1, "", {"bot.py"})
    assert error in trace[-1]
    assert last == f"coinless: bot.py failed at seed 7, tick {when}"


def test_a_choose_that_takes_no_game_is_told_so(demo):
    status, _, err = demo("def choose(): pass")
    assert status == 1
    assert "tick 0: TypeError: choose() takes 0 positional arguments" in err


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (None, ["--bot", "absent.py"], "cannot read absent.py: "),
        (None, ["--bot", "."], "cannot read .: "),
        ("choose = 3", [], "bot.py has no function choose(game)"),
        ("", [], "bot.py has no function choose(game)"),
        (None, ["--runs", "0"], "'0' is not a number from 1 to "),
    ],
)
def test_bad_input_exits_2(demo, source, options, cause):
    status, out, err = demo(source, *options)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_ctrl_c_in_a_bot_is_no_error(demo):
    assert demo("def choose(game): raise KeyboardInterrupt") == (130, "", "")


def test_what_a_bot_prints_goes_to_stderr(demo):
    status, out, err = demo("import os\nprint('up')\ndef choose(game): os.write(1, b'.')")
    assert (status, out[:5], out.count("\n"), err) == (0, "#run=", 1, "up\n" + "." * 30)


def test_each_run_has_a_fresh_bot_and_fresh_neighbours(demo, tmp_path):
    (tmp_path / "mine" / "parts").mkdir(parents=True)
    (tmp_path / "mine" / "memory.py").write_text("seen = []")
    (tmp_path / "mine" / "parts" / "deep.py").write_text("seen = []")
    (tmp_path / "mine" / "bot.py").write_text(
        "import memory, parts.deep\n"
        "seen = []\n"
        "def choose(game):\n"
        "    for each in (seen, memory.seen, parts.deep.seen):\n"
        "        assert len(each) == game.tick\n"
        "        each.append(1)\n"
        "if __name__ == '__main__': 1 / 0"
    )
    path = list(sys.path)
    status, _, err = demo(None, "--bot", "mine/bot.py", "--runs", "2")
    assert (status, sys.path) == (0, path), err
    assert not {"memory", "parts", "parts.deep", "__bot__"} & set(sys.modules)


def verified(capfd, link):
    assert main(["verify", link]) == 0
    return json.loads(capfd.readouterr().out)


def test_runs_are_tabled_beside_the_autopilots_on_the_same_seeds(demo, capfd):
    options = ("--mode", "arcade", "--ticks", "500")
    alone = {
        seed: [verified(capfd, demo(bot, *options, "--seed", seed)[1]) for bot in (AIMER, None)]
        for seed in ("7", "8", "9")
    }
    status, out, err = demo(AIMER, *options, "--runs", "3")
    head, *rows, mean, best = (line.split() for line in out.partition("\n\n")[0].splitlines())
    scores = [bot["score"] for bot, _ in alone.values()]
    assert (status, head) == (0, ["Seed", "Bot", "Autopilot"])
    assert rows == [[seed, *(f"{run['score']:,}" for run in alone[seed])] for seed in alone]
    assert (mean[1], best[1]) == (f"{sum(scores) / 3:,.1f}", f"{max(scores):,}")
    assert verified(capfd, out.splitlines()[-1])["score"] == max(scores) > 0
    assert [line[:10] for line in err.splitlines()] == ["Run 1 of 3", "Run 2 of 3", "Run 3 of 3"]


def test_the_autopilot_runs_alone_and_seeds_wrap_round(demo):
    _, out, _ = demo(None, "--runs", "2", "--seed", "4294967295")
    rows = [line.split() for line in out.splitlines()[:3]]
    assert rows == [["Seed", "Autopilot"], ["4294967295", "0"], ["0", "0"]]


def test_a_bot_plays_a_level_and_verify_marks_only_its_run(demo, capfd):
    Path("wall.txt").write_text("RRRR\nGGGG\n")
    bots, pilots = (verified(capfd, demo(bot, "--level", "wall.txt")[1]) for bot in (AIMER, None))
    assert (bots["mode"], bots["by"], bots["bot"]) == ("arcade", "BOT", True)
    assert set(bots) - set(pilots) == {"bot"}
