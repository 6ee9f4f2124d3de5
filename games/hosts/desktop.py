"""The desktop: a window, and saves in the user's data folder."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
from platformdirs import user_data_path

from games.engine.clock import TICKS_PER_SECOND
from games.engine.errors import CoinlessError, StorageError
from games.engine.gfx.sheet import sheet
from games.engine.host import Status
from games.hosts.pygame_host import TITLE, WINDOW_SIZE, PygameHost

FRAME_SECONDS = 1 / TICKS_PER_SECOND
# With no screen to open, SDL falls back on a driver that shows nothing.
_UNSEEN_DRIVERS = ("dummy", "offscreen")


def save_folder() -> Path:
    return Path(os.environ.get("COINLESS_HOME") or user_data_path("coinless", appauthor=False))


class DesktopHost(PygameHost):
    def __init__(self) -> None:
        try:
            super().__init__()
        except pygame.error as error:
            raise CoinlessError(f"cannot open a window: {error}") from error
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise CoinlessError("cannot open a window: there is no display")
        self._folder = save_folder()
        self._frame_due = time.perf_counter()
        self._is_fullscreen = False

    def open_window(self) -> None:
        room = pygame.display.get_desktop_sizes()[0]
        width, height = (
            min(side, most * 9 // 10) for side, most in zip(WINDOW_SIZE, room, strict=True)
        )
        # `pygame.display` would make a new window for full screen, and so lose the focus.
        self._window = pygame.Window(TITLE, (width, height), resizable=True)
        icon = sheet("cabinet")["coin"]
        self._window.set_icon(
            pygame.image.frombytes(icon.rgba(), (icon.width, icon.height), "RGBA")
        )
        self.screen.fill("black")

    @property
    def screen(self) -> pygame.Surface:
        return self._window.get_surface()

    def flip(self) -> None:
        self._window.flip()

    async def next_frame(self) -> float | None:
        now = time.perf_counter()
        self._frame_due = max(self._frame_due + FRAME_SECONDS, now)
        await asyncio.sleep(self._frame_due - now)
        # The time that was aimed for, since a sleep may overshoot by most of a frame.
        return None if self.closed else self._frame_due * 1000

    def toggle_fullscreen(self) -> None:
        self._is_fullscreen = not self._is_fullscreen
        if self._is_fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def read_text(self, key: str) -> str | None:
        try:
            # Bytes that are not UTF-8 survive the trip, so a damaged file can be kept as it was.
            return self._path(key).read_bytes().decode("utf-8", "surrogateescape")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(f"cannot read {self._path(key)}: {error.strerror}") from error

    def write_text(self, key: str, text: str) -> None:
        draft = self._path(key).with_suffix(f".{os.getpid()}.tmp")
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(text.encode("utf-8", "surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path(key))
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise StorageError(f"cannot write {self._path(key)}: {error.strerror}") from error

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def set_address(self, fragment: str) -> None:
        """A window has no address bar."""

    def offer_status(self, status: Callable[[], Status]) -> None:
        """Nothing outside the process can ask."""
