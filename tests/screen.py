"""A view of any game, alone on a canvas."""

from games.core.controls import IDLE
from games.engine.gfx.canvas import Canvas
from games.engine.host import SPRITE
from games.engine.playback import Playback
from games.engine.speaker import Speaker
from tests.rig import FakeHost


class Tracing(Canvas):
    """A canvas that remembers the middle and the pixels of each sprite that `paint` draws."""

    def __init__(self, size, paint):
        super().__init__(FakeHost())
        self.begin(*size)
        self._pixels = {}
        paint(self)
        commands = (self.commands[at : at + 7] for at in range(0, len(self.commands), 7))
        self.drawn = [
            ((x + width // 2, y + height // 2), self._pixels[slot])
            for op, x, y, width, height, slot, _ in commands
            if op == SPRITE
        ]

    def _load(self, sprite):
        slot = super()._load(sprite)
        self._pixels[slot] = sprite.pixels
        return slot


def drawn(view):
    return Tracing(view.size, view.draw).drawn


def places(view, *sprites):
    """The middle of each copy of these sprites in a view's next frame."""
    wanted = {sprite.pixels for sprite in sprites}
    return [place for place, pixels in drawn(view) if pixels in wanted]


class Screen:
    """A world with its view, and the host that hears it."""

    def __init__(self, world, new_view):
        self.world, self.host = world, FakeHost()
        self._playback = Playback(new_view, world, Speaker(self.host))
        self.view = self._playback.view

    def play(self, ticks=1, controls=IDLE):
        for _ in range(ticks):
            self._playback.advance(lambda: self.world.step(controls), through_freezes=True)

    def drawn(self):
        return drawn(self.view)

    def places(self, *sprites):
        return places(self.view, *sprites)
