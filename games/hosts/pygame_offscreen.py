"""Paints frames without a window."""

import os

import pygame

from games.engine.gfx.canvas import Canvas
from games.engine.stage import Stage
from games.hosts.pygame_painter import Painter


class Offscreen:
    def __init__(self) -> None:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Nothing here reads SDL's request to quit.
        pygame.display.set_mode((1, 1))
        self._painter = Painter()
        self.canvas = Canvas(self._painter)

    def rgb(self) -> bytes:
        """The pixels of what has been drawn on the canvas since its frame began."""
        stage = Stage(self.canvas.width, self.canvas.height, scale=1, finger=0)
        return pygame.image.tobytes(self._painter.paint(stage, self.canvas.commands), "RGB")
