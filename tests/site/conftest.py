import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def run():
    """Runs a program to its successful end, and gives what it printed."""

    def run(*command, **options):
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", errors="replace", timeout=600, **options
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def play(run):
    """Runs one of the scripts beside this file that end with the report of `player.py`."""

    def play(script, *arguments, **options):
        output = run(sys.executable, Path(__file__).with_name(script), *arguments, **options)
        return json.loads(output.splitlines()[-1])

    return play


@pytest.fixture(scope="module")
def checkout(tmp_path_factory, run):
    """A copy of the working tree, cluttered as one that has been worked in."""
    copy = tmp_path_factory.mktemp("checkout") / "coinless"
    listing = run(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT
    )
    for name in listing.split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(CHECKOUT / name, copy / name)
    for name in (
        ".venv/lib/clutter.py",
        ".hypothesis/constants/clutter",
        ".import_linter_cache/clutter.json",
        ".mypy_cache/3.11/clutter.json",
        ".pytest_cache/v/clutter",
        ".ruff_cache/0/clutter",
        "build/site/clutter.html",
        "dist/clutter.whl",
        "games/engine/__pycache__/clutter.pyc",
        "web/node_modules/clutter/index.js",
    ):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).touch()
    return copy
