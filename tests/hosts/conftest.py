import os
import shutil
import sys
from contextlib import ExitStack

import pygame
import pytest

from tests.hosts.window import launch
from tests.hosts.xvfb import PROGRAMS, virtual_screen


@pytest.fixture
def screen(tmp_path_factory):
    """A virtual screen. Linux CI may not go without one."""
    if sys.platform != "linux":
        pytest.skip("The virtual screen needs Linux")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"No {', '.join(missing)} found. On Debian: apt install xvfb xdotool openbox")
    with virtual_screen(tmp_path_factory.mktemp("screen")) as screen:
        yield screen


@pytest.fixture
def open_window(screen):
    """Runs `coinless` with the given arguments until the test ends, and gives its Window."""
    with ExitStack() as stack:
        yield lambda *arguments: stack.enter_context(launch(screen, *arguments))


@pytest.fixture(autouse=True)
def fresh_pygame():
    """SDL reads its choice of drivers only as it starts."""
    pygame.quit()
    yield
    pygame.quit()
