"""A virtual X screen with a window manager, whose pixels can be read."""

import os
import shlex
import struct
import subprocess
import time
from contextlib import contextmanager

import numpy as np

PROGRAMS = ("Xvfb", "xdotool", "openbox")
SCREEN_SIZE = (1440, 900)
PATIENCE_SECONDS = 60

# No frames, since xdotool misreports the place of a window that has one.
_OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><decor>no</decor></application></applications>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
</openbox_config>"""


def wait_until(condition, what):
    """Give the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


@contextmanager
def running(*command, **options):
    """A program that does not outlive the block."""
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Screen:
    def __init__(self, number, folder):
        self.name = f":{number}"
        self._framebuffer = folder / "Xvfb_screen0"

    @property
    def environment(self):
        """For a program that is to open its windows here."""
        return os.environ | {"DISPLAY": self.name, "SDL_VIDEODRIVER": "x11"}

    def xdotool(self, *words, check=True):
        return subprocess.run(
            ["xdotool", *map(str, words)],
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            check=check,
        ).stdout.strip()

    def pixels(self):
        """RGB, indexed by x and then y. Xvfb keeps its screen in a file of the XWD format."""
        dump = self._framebuffer.read_bytes()
        header = struct.unpack_from(">25I", dump)
        header_bytes, width, height, colours = header[0], header[4], header[5], header[19]
        bgrx = np.frombuffer(dump, np.uint8, 4 * width * height, header_bytes + 12 * colours)
        return bgrx.reshape(height, width, 4).swapaxes(0, 1)[:, :, 2::-1]


@contextmanager
def virtual_screen(folder):
    """Xvfb picks a free display number itself, so any number of these can run side by side."""
    xvfb = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]
    xvfb += ["-screen", "0", "{}x{}x24".format(*SCREEN_SIZE), "-fbdir", folder]
    config, ready = folder / "openbox.xml", folder / "ready"
    config.write_text(_OPENBOX_CONFIG)
    with running(*xvfb, stdout=subprocess.PIPE) as server:
        number = server.stdout.readline()
        assert number, "Xvfb did not start"
        screen = Screen(int(number), folder)
        openbox = ["openbox", "--sm-disable", "--config-file", config]
        openbox += ["--startup", shlex.join(["touch", str(ready)])]
        with running(*openbox, env=screen.environment | {"XDG_CACHE_HOME": folder}):
            wait_until(ready.exists, "openbox to start")
            yield screen
