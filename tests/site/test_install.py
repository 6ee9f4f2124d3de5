"""Coinless installed away from its checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tools.try_site import play_breakout

# The test environment already holds the dependencies and the build backend.
PIP_OPTIONS = ["--no-deps", "--no-index", "--no-build-isolation"]
# The lobby deals any seed, and none can be lost this soon.
OPENING_TICKS = 45
PROGRAM = """
import pathlib, sys
import coinless, gymnasium

assert pathlib.Path(coinless.__file__).with_name("py.typed").is_file()
for name in ("breakout", "snake"):
    game = coinless.start(name, seed=7)
    game.step("right", ticks=100)
    *_, end = coinless.replay(game.link())
    assert (end.tick, end.score, end.things()) == (100, game.score, game.things())
assert "pygame" not in sys.modules

env = gymnasium.make("coinless:Coinless/Breakout-v0")
env.reset(seed=1)
assert env.step(0)[0] in env.observation_space
print(coinless.__file__)
"""


@pytest.fixture(scope="module")
def wheel(checkout, run, tmp_path_factory):
    """Built by way of the source distribution, so that both must be whole."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=checkout)
    run(sys.executable, "-m", "pip", "wheel", *PIP_OPTIONS, *folder.glob("*.tar.gz"), cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def git_url(checkout, run):
    git = ["git", "-C", checkout, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "The working tree")
    return f"git+{checkout.as_uri()}"


@pytest.fixture(scope="module")
def installed(wheel, run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "pip", "install", *PIP_OPTIONS, "--target", folder, wheel)
    return folder


@pytest.fixture
def coinless(installed, tmp_path, monkeypatch):
    """The installed command, to be run from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(installed), prepend=os.pathsep)
    return shutil.which("coinless", path=installed / "bin")


def contents_of(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_wheel_holds_two_packages_and_no_clutter(wheel):
    names = [name for name in contents_of(wheel) if ".dist-info/" not in name]
    assert {name.partition("/")[0] for name in names} == {"coinless", "games"}
    assert [name for name in names if "clutter" in name] == []


def test_a_git_address_gives_the_same_wheel(git_url, wheel, run, tmp_path):
    """So whatever holds for an installed wheel holds for `pip install git+...` too."""
    run(sys.executable, "-m", "pip", "wheel", *PIP_OPTIONS, git_url, cwd=tmp_path)
    assert contents_of(tmp_path / wheel.name) == contents_of(wheel)


def test_the_command_plays(coinless, installed, play):
    report = play("player.py", str(OPENING_TICKS), coinless)
    assert report["package"].startswith(str(installed))
    assert (report["scenes"][0], report["scenes"][-1]) == ("lobby", "play")
    assert report["status"]["tick"] >= OPENING_TICKS


@pytest.fixture
def snake(checkout, tmp_path, monkeypatch):
    shutil.copy(checkout / "examples" / "snake.py", tmp_path)
    monkeypatch.setenv("COINLESS_GAMES", "snake.py")


def test_a_program_plays_replays_and_trains(coinless, snake, installed, run):
    assert run(sys.executable, "-c", PROGRAM).startswith(str(installed))


def test_a_bot_plays_a_game_of_the_users_own(coinless, snake, run, tmp_path):
    (tmp_path / "bot.py").write_text("def choose(game):\n    return 'right'\n")
    *table, link = run(coinless, "demo", "snake", "--bot", "bot.py", "--runs", "2").splitlines()
    assert table[0].split() == ["Seed", "Bot"]
    assert json.loads(run(coinless, "verify", link))["score"] >= 10


def test_a_type_checker_sees_the_types(coinless, snake, installed, tmp_path):
    (tmp_path / "bot.py").write_text("import coinless\nx: str = coinless.start('leap').score\n")
    command = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={os.devnull}"]
    command += ["bot.py", "snake.py"]
    *errors, _ = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    assert [error.partition(" error")[0] for error in errors] == ["bot.py:2:"]
    assert 'has type "int"' in errors[0]
    assert (installed / "games" / "py.typed").is_file()


def test_the_command_builds_a_site_that_plays(coinless, snake, run, chromium, tmp_path):
    run(coinless, "build")
    assert 'data-game="snake"' in (tmp_path / "build/web/index.html").read_text(encoding="utf-8")
    assert play_breakout(tmp_path / "build" / "web", "", chromium)["score"] > 0
