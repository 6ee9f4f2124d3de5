"""Imitates the limits of pygbag's stock runtime, and plays `main.py` in the current folder.

`python stock_runtime.py PAGE TICKS` reads the page's state from the JSON file PAGE, and writes it
back at the end.
"""

# ruff: noqa: N802, N815  The page's names are the browser's.

import asyncio
import json
import platform
import random
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame

MISSING = ["wave", "statistics", "graphlib", "timeit", "unittest.mock"]
REPLACED = ["decimal", "fractions", "threading"]
NOT_INSTALLED = ["platformdirs", "numpy", "soundfile"]
MISSING_CODECS = ["encodings.ascii", "encodings.latin_1"]


class Page:
    """`platform.window`, which also stands for its location, history and localStorage."""

    pathname = "/coinless/pygame/"
    search = ""
    media = ()
    fullscreenEnabled = True

    def __init__(self, fragment, storage):
        self.location = self.history = self.document = self
        self.storage = storage
        self.entries = [(None, fragment)]
        self.index = 0
        self.moves = []
        self.scripts = []

    @property
    def state(self):
        return self.entries[self.index][0]

    @property
    def hash(self):
        return self.entries[self.index][1]

    @property
    def localStorage(self):
        if self.storage is None:
            raise Exception("Access is denied for this document.")
        return self

    def getItem(self, key):
        return self.storage.get(key)

    def setItem(self, key, text):
        self.storage[key] = text

    def removeItem(self, key):
        self.storage.pop(key, None)

    def pushState(self, state, _title, address):
        self.index += 1
        self.entries[self.index :] = [(state, address.removeprefix(self.pathname))]

    def replaceState(self, state, _title, address):
        self.entries[self.index] = (state, address.removeprefix(self.pathname))

    def go(self, steps):
        """As in a browser, the move comes later: here, at `settle`."""
        self.moves.append(steps)

    def settle(self):
        while self.moves:
            self.index += self.moves.pop(0)
            assert 0 <= self.index < len(self.entries), "the player was sent off the site"

    def matchMedia(self, query):
        return SimpleNamespace(matches=query in self.media)

    def eval(self, script):
        self.scripts.append(script)


def limit_pygame(replace=setattr, remove=delattr):
    """Take from pygame what the runtime's build of it lacks, or has only in name."""

    def refuse(*_arguments, **_options):
        raise pygame.error("That operation is not supported")

    set_mode = pygame.display.set_mode
    replace(pygame.display, "set_mode", lambda size, *_flags, **_options: set_mode(size))
    replace(pygame.display, "toggle_fullscreen", refuse)
    remove(pygame, "scrap")
    # These are imitations there: one spins, and the other may not take a volume.
    remove(pygame.time, "Clock")
    remove(pygame.mixer, "music")


def main(page_file, ticks):
    page = Page(**json.loads(Path(page_file).read_text()))
    platform.window = page
    limit_pygame()
    random.seed(1)
    sys.platform = "emscripten"
    sys.path.insert(0, str(Path.cwd()))
    sys.dont_write_bytecode = True
    for name in MISSING + REPLACED + NOT_INSTALLED + MISSING_CODECS:
        sys.modules[name] = None

    # The runtime's `asyncio.run` only queues its coroutine, which starts after main.py has ended.
    queued = []
    asyncio.run = queued.append
    runpy.run_path(str(Path(__file__).with_name("player.py")))["play"](ticks, "main.py")
    asyncio.new_event_loop().run_until_complete(*queued)

    state = {"fragment": page.hash, "storage": page.storage}
    Path(page_file).write_text(json.dumps(state | {"status": json.loads(page.coinlessStatus)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
