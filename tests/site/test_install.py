"""Coinless installed away from its checkout."""

import os
import shutil
import sys
import zipfile

import pytest

from tools.try_site import play_breakout

# The test environment already holds the dependencies and the build backend.
PIP_OPTIONS = ["--no-deps", "--no-index", "--no-build-isolation"]
# The lobby deals any seed, and none can be lost this soon.
OPENING_TICKS = 45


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


@pytest.fixture(scope="module", params=["wheel", "git_url"])
def installed(request, run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    source = request.getfixturevalue(request.param)
    run(sys.executable, "-m", "pip", "install", *PIP_OPTIONS, "--target", folder, source)
    return folder


@pytest.fixture
def coinless(installed, tmp_path, monkeypatch):
    """The installed command, to be run from an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(installed), prepend=os.pathsep)
    return shutil.which("coinless", path=installed / "bin")


def test_the_wheel_holds_one_package_and_no_clutter(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if ".dist-info/" not in name]
    assert {name.partition("/")[0] for name in names} == {"games"}
    assert [name for name in names if "clutter" in name] == []


def test_the_command_plays(coinless, installed, play):
    report = play("player.py", str(OPENING_TICKS), coinless)
    assert report["package"].startswith(str(installed))
    assert (report["scenes"][0], report["scenes"][-1]) == ("lobby", "play")
    assert report["status"]["tick"] >= OPENING_TICKS


def test_the_command_builds_a_site_that_plays(coinless, run, chromium, tmp_path):
    run(coinless, "build")
    assert play_breakout(tmp_path / "build" / "web", "", chromium)["score"] > 0
