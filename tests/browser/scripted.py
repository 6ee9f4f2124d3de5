"""Takes the arcade to a known state on any host. The same source runs here and in the page."""

from games.app import run_arcade
from games.engine.host import Abilities, Key, LinkOpened, SystemPreferences


class Scripted:
    """A host with its clock, settings and input replaced: a key is pressed every 30 frames."""

    def __init__(self, host, link, keys, frames):
        self._host = host
        self._frames = frames
        self._frame = 0
        self._events = {1: [LinkOpened(link)]}
        for index, key in enumerate(keys, start=1):
            self._events[30 * index] = [Key(key, True)]
            self._events[30 * index + 10] = [Key(key, False)]

    def __getattr__(self, name):
        return getattr(self._host, name)

    async def next_frame(self):
        self._frame += 1
        return self._frame * 1000 / 60 if self._frame <= self._frames else None

    def preferences(self):
        return SystemPreferences()

    def abilities(self):
        return Abilities()

    def poll(self):
        return self._events.pop(self._frame, [])


def play(host, link, keys, frames):
    """A scripted host never waits, so the arcade runs to its end in one step."""
    try:
        run_arcade(Scripted(host, link, keys, frames)).send(None)
    except StopIteration:
        return
    raise AssertionError("the arcade waited for something other than its host")
