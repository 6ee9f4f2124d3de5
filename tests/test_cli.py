"""The `coinless` command, run as a person would run it."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from games import cli

COINLESS = shutil.which("coinless", path=sysconfig.get_path("scripts"))
WALL = "RRRR\nGGGG\n"
DOUBTFUL_WALL = "R..R\nR..R\nG.\nR..R\n"
PRINTING_COMMANDS = [["--help"], ["demo", "breakout", "--ticks", "1"]]


@pytest.fixture
def coinless(tmp_path):
    def run(*arguments, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        return subprocess.run(
            [COINLESS, *arguments], cwd=tmp_path, text=True, timeout=120, **streams
        )

    return run


@pytest.fixture
def main(tmp_path, monkeypatch, capsys):
    """The same without a process of its own, for what does not depend on having one."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        return subprocess.CompletedProcess(arguments, cli.main(arguments), *capsys.readouterr())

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
def test_bad_input_is_refused_in_one_line(main, tmp_path, arguments, cause):
    assert cause in complaint(main(*arguments))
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


@pytest.mark.parametrize("command", ["play", "demo"])
def test_a_level_is_refused_by_a_mode_that_was_asked_for_and_takes_none(main, tmp_path, command):
    (tmp_path / "wall.txt").write_text(WALL)
    done = main(command, "breakout", "--mode", "classic", "--level", "wall.txt")
    assert complaint(done) == (
        "coinless: wall.txt: Breakout's classic mode takes no level files; use --mode arcade"
    )


@pytest.mark.parametrize("mode", [[], ["--mode", "Arcade"]])
def test_a_level_is_played_in_the_mode_that_takes_it(tmp_path, monkeypatch, mode):
    opened = []
    monkeypatch.setattr(cli, "_open_window", opened.append)
    (tmp_path / "wall.txt").write_text(WALL)
    assert cli.main(["play", "breakout", *mode, "--level", str(tmp_path / "wall.txt")]) == 0
    assert (opened[0].setup.mode_name, opened[0].setup.level.name) == ("arcade", "wall.txt")


def test_demo_keeps_a_levels_warnings_apart_from_its_link(coinless, tmp_path):
    (tmp_path / "wall.txt").write_text(DOUBTFUL_WALL)
    done = coinless("demo", "breakout", "--level", "wall.txt", "--ticks", "1")
    [link], [warning] = done.stdout.splitlines(), done.stderr.splitlines()
    assert done.returncode == 0
    assert link.startswith("#run=")
    assert warning.startswith("coinless: wall.txt: ")
    assert "line 3" in warning


@pytest.fixture(params=["", "1"], ids=["buffered", "unbuffered"])
def either_buffering(request, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", request.param)


@pytest.fixture
def closed_pipe():
    if sys.platform == "win32":
        pytest.skip("Windows reports a closed pipe as a bad argument")
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.usefixtures("either_buffering")
@pytest.mark.parametrize("arguments", PRINTING_COMMANDS)
def test_a_closed_pipe_exits_141_without_a_word(coinless, closed_pipe, arguments):
    done = coinless(*arguments, stdout=closed_pipe)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.usefixtures("either_buffering")
def test_a_warning_that_cannot_be_written_does_not_cost_the_link(coinless, closed_pipe, tmp_path):
    (tmp_path / "wall.txt").write_text(DOUBTFUL_WALL)
    done = coinless("demo", "breakout", "--level", "wall.txt", "--ticks", "1", stderr=closed_pipe)
    assert (done.returncode, done.stdout[:5]) == (0, "#run=")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a device that is always full")
@pytest.mark.usefixtures("either_buffering")
@pytest.mark.parametrize("arguments", PRINTING_COMMANDS)
def test_a_full_disk_is_reported_in_one_line(coinless, arguments):
    with Path("/dev/full").open("w") as full:
        done = coinless(*arguments, stdout=full)
    assert done.returncode == 2
    assert done.stderr == "coinless: cannot write the output: No space left on device\n"
