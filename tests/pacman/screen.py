"""A view alone on a canvas."""

from games.engine.controls import IDLE
from games.engine.gfx.canvas import Canvas
from games.engine.host import SPRITE
from games.engine.speaker import Speaker
from games.pacman import art
from tests.rig import FakeHost


class Screen:
    def __init__(self, world, new_view):
        self.world, self.host = world, FakeHost()
        self.view = new_view(world, Speaker(self.host))
        self.canvas = Canvas(self.host)

    def play(self, ticks=1, controls=IDLE):
        for _ in range(ticks):
            self.view.update()
            for event in self.world.step(controls):
                self.view.react(event)

    def drawn(self):
        """The middle and the pixels of each sprite."""
        self.canvas.begin(*self.view.size)
        self.view.draw(self.canvas)
        commands = zip(*[iter(self.canvas.commands)] * 7, strict=True)
        return [
            ((x + width // 2, y + height // 2), self.host.images[slot][2])
            for kind, x, y, width, height, slot, _ in commands
            if kind == SPRITE
        ]

    def places(self, *sprites):
        wanted = {sprite.rgba() for sprite in sprites}
        return [place for place, pixels in self.drawn() if pixels in wanted]

    def hero(self, facing):
        return self.places(*(art.hero(facing, beat) for beat in range(4)))
