"""The installed `coinless` command in a real window, seen and worked from outside.

The app cannot be asked what it is doing. So a test takes a `Rig` through the same steps, and
waits until the window looks like that twin.
"""

import shutil
import subprocess
import sysconfig
from contextlib import contextmanager

import pygame

from games.core.box import Box
from games.hosts.pygame_painter import Painter
from tests.hosts.xvfb import PATIENCE_SECONDS, SCREEN_SIZE, running, wait_until

COINLESS = shutil.which("coinless", path=sysconfig.get_path("scripts"))
LIKENESS = 0.9
"""The share of pixels that must match. The rest may be at another point of an animation."""


def picture_of(twin):
    """What a rig last drew, in art pixels."""
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    painter = Painter()
    for slot, image in twin.host.images.items():
        painter.load_image(slot, *image)
    return painter.paint(twin.host.stage, twin.host.commands)


class Window:
    def __init__(self, screen, process):
        self.screen = screen
        self.process = process
        self.wait_until(self._has_focus, "the window to open")

    def wait_until(self, condition, what):
        """Give up at once if the app has ended."""

        def check():
            assert self.process.poll() is None, self.process.stdout.read()
            return condition()

        return wait_until(check, what)

    def _has_focus(self):
        return self._xdotool("getwindowname", check=False) == "Coinless"

    def _xdotool(self, *words, check=True):
        return self.screen.xdotool("getactivewindow", *words, check=check)

    @property
    def box(self):
        """Its place on the screen. Empty while no window has the focus."""
        lines = self._xdotool("getwindowgeometry", "--shell", check=False).split()
        fields = dict(line.split("=") for line in lines)
        return Box(*(int(fields.get(name, 0)) for name in ("X", "Y", "WIDTH", "HEIGHT")))

    def wait_to_look_like(self, twin, part=None, likeness=LIKENESS):
        """Compare the whole stage, or a `part` of it given in art pixels."""
        stage, size = twin.host.stage, twin.host.screen[:2]
        scaled_size = (round(stage.width * stage.scale), round(stage.height * stage.scale))
        wanted = pygame.surfarray.array3d(pygame.transform.scale(picture_of(twin), scaled_size))
        part = part or Box(0, 0, stage.width, stage.height)
        x, y, width, height = (round(length * stage.scale) for length in part)
        wanted = wanted[: size[0], : size[1]][x : x + width, y : y + height]

        def looks_alike():
            left, top, *size_now = self.box
            if tuple(size_now) != size:
                return False
            seen = self.screen.pixels()[left + x :, top + y :][: len(wanted), : wanted.shape[1]]
            return seen.shape == wanted.shape and (seen == wanted).all(axis=2).mean() >= likeness

        self.wait_until(looks_alike, f"the {twin.screen.name} screen at {size}")

    def press(self, key):
        """By its X name, such as `Return`."""
        self.screen.xdotool("key", key)

    @contextmanager
    def holding(self, key):
        self.screen.xdotool("keydown", key)
        try:
            yield
        finally:
            self.screen.xdotool("keyup", key)

    def point(self, x, y):
        self._xdotool("mousemove", "--window", "%1", round(x), round(y))

    def click(self):
        self.screen.xdotool("click", 1)

    def resize(self, width, height):
        self._xdotool("windowmove", 0, 0, "windowsize", width, height)

    def close(self):
        """Ask the window manager to close it. Gives the exit code and all that was printed."""
        self.press("alt+F4")
        output, _ = self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode, output


@contextmanager
def launch(screen, *arguments):
    screen.xdotool("mousemove", *SCREEN_SIZE)  # Out of the way, since the mouse steers.
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with running(COINLESS, *arguments, env=screen.environment, **output) as process:
        yield Window(screen, process)
