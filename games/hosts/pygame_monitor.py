"""Paints a field for a program that has its own loop, and shows it in a window if asked."""

import os
from collections.abc import Callable

from games.core.box import Box
from games.core.clock import TICKS_PER_SECOND
from games.core.errors import CoinlessError
from games.engine.gfx.canvas import Canvas
from games.engine.gfx.palette import INK
from games.engine.stage import Size, Stage

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # The signals are the program's own.

import pygame

from games.hosts.pygame_painter import Painter

ZOOM = 2


class Monitor:
    """It needs no display until `show` is called, and any number can be open at once."""

    def __init__(self, size: Size, title: str) -> None:
        self._stage = Stage(*size, scale=1, finger=0)
        self._title = title
        self._painter = Painter()
        self._canvas = Canvas(self._painter)
        self._window: pygame.Window | None = None
        self._clock = pygame.Clock()

    def paint(self, size: Size, draw: Callable[[Canvas], None]) -> None:
        """Paint a field of this size in the middle."""
        canvas = self._canvas
        canvas.begin(self._stage.width, self._stage.height)
        canvas.fill(INK, canvas.box)
        with canvas.window(Box.around(*canvas.box.centre, *size)):
            draw(canvas)
        self._painter.paint(self._stage, canvas.commands)

    def rgb(self) -> bytes:
        return pygame.image.tobytes(self._painter.picture, "RGB")

    def show(self) -> None:
        """Show what was painted last, for one tick. Closing the window only hides it."""
        size = (self._stage.width * ZOOM, self._stage.height * ZOOM)
        if self._window is None:
            try:
                pygame.display.init()
                self._window = pygame.Window(self._title, size)
            except pygame.error as error:
                raise CoinlessError(f"cannot open a window: {error}") from error
        for event in pygame.event.get():
            if event.type == pygame.WINDOWCLOSE and event.window:
                event.window.hide()
        self._window.get_surface().blit(pygame.transform.scale(self._painter.picture, size))
        self._window.flip()
        self._clock.tick(TICKS_PER_SECOND)

    def close(self) -> None:
        if self._window:
            self._window.destroy()
            self._window = None
