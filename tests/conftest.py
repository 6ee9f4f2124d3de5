"""What every test shares: no screen, no speakers, no real saves and the same examples each run."""

import gc
import os
import tempfile
from functools import lru_cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from games.engine.gfx.sprite import Sprite
from tools.chromium import find_quickest_chromium

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["COINLESS_GAMES"] = ""  # Whatever games of their own the developer has added.
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy's idle threads would spin on the other cores.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each subprocess would compile the arcade anew.

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
# Hypothesis would borrow numbers and strings from every module of ours that has been imported,
# which makes its examples depend on the tests that ran before.
providers.is_local_module_file = lambda _: False


def pytest_collection_finish():
    """The collector need not search all the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def sprites_are_converted_once():
    """Each of the tests' thousands of canvases asks for the colours of the same few sprites."""
    rgba = Sprite.rgba
    rgba_of = lru_cache(1000)(lambda pixels: rgba(Sprite(len(pixels), 1, pixels)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Sprite, "rgba", lambda sprite: rgba_of(sprite.pixels))
        yield


@pytest.fixture(scope="session", autouse=True)
def saves_of_shared_fixtures(tmp_path_factory):
    """Fixtures that outlive a test start before `saves` does, so they need a folder too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COINLESS_HOME", str(tmp_path_factory.mktemp("saves")))
        yield


@pytest.fixture(scope="session")
def all_saves(tmp_path_factory):
    return tmp_path_factory.mktemp("all-saves")


@pytest.fixture(autouse=True)
def saves(all_saves, monkeypatch):
    """The desktop's save folder, empty at the start of each test."""
    # pytest's own `mktemp` would list every earlier test's folder to number this one.
    folder = Path(tempfile.mkdtemp(dir=all_saves))
    monkeypatch.setenv("COINLESS_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def chromium():
    """The path of a Chromium. Only a developer's machine may go without one."""
    if not (path := find_quickest_chromium()):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("No Chromium found: run `python -m tools.chromium`")
    return path
