"""The `coinless` command, run as a person would run it."""

import shutil
import subprocess
import sysconfig

import pytest

from games import cli

COINLESS = shutil.which("coinless", path=sysconfig.get_path("scripts"))


@pytest.fixture
def coinless(tmp_path):
    def run(*arguments):
        return subprocess.run(
            [COINLESS, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=120
        )

    return run


def complaint(done):
    """The one line with which a command refused."""
    assert (done.returncode, done.stdout) == (2, "")
    [line] = done.stderr.splitlines()
    assert line.startswith("coinless: ")
    return line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "invalid choice: 'dance'"),
        (["--loud"], "unrecognized arguments: --loud"),
        (["play"], "required: GAME"),
        (["play", "pinball"], "there is no game 'pinball'; choose from "),
        (["play", "pin\nball"], r"there is no game 'pin\nball'"),
        (["play", "breakout", "two\nlines"], "unrecognized arguments: two lines"),
        (["play", "breakout", "--mode", "easy"], "there is no mode 'easy'; choose from classic"),
        (["play", "breakout", "--seed", "lucky"], "the seed 'lucky' is not a whole number"),
        (["play", "breakout", "--seed", "-1"], "the seed '-1'"),
        (["play", "breakout", "--seed", ""], "the seed ''"),
        (["play", "breakout", "--seed", "4294967296"], "from 0 to 4294967295"),
        (["play", "breakout", "--seed", "9" * 5000], "9...' is not a whole number"),
        (["serve", "--port", "eighty"], "'eighty' is not a number from 0 to 65535"),
        (["serve", "--port", "-1"], "'-1' is not a number"),
        (["serve", "--port", "65536"], "'65536' is not a number"),
        (["serve", "--port", "9" * 5000], "9...' is not a number"),
    ],
)
def test_bad_input_is_refused_in_one_line(coinless, tmp_path, arguments, cause):
    assert cause in complaint(coinless(*arguments))
    assert not any(tmp_path.iterdir())


def test_building_over_a_file_is_refused_and_the_file_is_kept(coinless, tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "notes" in complaint(coinless("build", "--out", "notes"))
    assert (tmp_path / "notes").read_text() == "mine"


def test_a_window_that_cannot_open_is_reported_in_one_line(coinless, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "teletype")
    assert "cannot open a window" in complaint(coinless())


def test_help_lists_the_commands(coinless):
    done = coinless("--help")
    assert (done.returncode, done.stderr) == (0, "")
    assert {"play", "build", "serve"} <= set(done.stdout.split())


def test_ctrl_c_exits_130_without_a_word(monkeypatch, capsys):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(cli, "open_host", interrupt)
    assert cli.main([]) == 130
    assert capsys.readouterr() == ("", "")
