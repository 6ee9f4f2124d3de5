"""A view of any game, alone on a canvas."""

from games.core.controls import IDLE
from games.engine.gfx.canvas import Canvas
from games.engine.playback import Playback
from games.engine.speaker import Speaker
from tests.rig import FakeHost


class Tracing(Canvas):
    """A canvas that remembers the middle and the pixels of each sprite that `paint` draws."""

    def __init__(self, size, paint):
        super().__init__(FakeHost())
        self.begin(*size)
        self.drawn = []
        paint(self)

    def draw(self, sprite, x, y):
        """Where the host is told to put it, so that what is out of sight does not count."""
        before = len(self.commands)
        super().draw(sprite, x, y)
        if command := self.commands[before:]:
            _, x, y, width, height, _, _ = command
            self.drawn.append(((x + width // 2, y + height // 2), sprite.pixels))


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
