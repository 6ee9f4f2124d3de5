"""The desktop: a window, and saves in the user's data folder."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

import pygame

from games.core.clock import TICKS_PER_SECOND
from games.core.errors import CoinlessError
from games.core.run import Status
from games.engine.gfx.sheet import sheet
from games.engine.host import HostEvent, Message, SystemPreferences
from games.hosts import desktop_storage as storage
from games.hosts.address import site_address
from games.hosts.desktop_preferences import wants_less_motion
from games.hosts.pygame_host import TITLE, WINDOW_SIZE, PygameHost

FRAME_SECONDS = 1 / TICKS_PER_SECOND
# With no screen to open, SDL falls back on a driver that shows nothing.
_UNSEEN_DRIVERS = ("dummy", "offscreen")


class DesktopHost(PygameHost):
    def __init__(self) -> None:
        self._address = site_address()
        self._remarks: list[Message] = []
        try:
            super().__init__()
        except pygame.error as error:
            raise CoinlessError(f"cannot open a window: {error}") from error
        if pygame.display.get_driver() in _UNSEEN_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise CoinlessError("cannot open a window: there is no display")
        self._folder = storage.save_folder()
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

    def poll(self) -> Sequence[HostEvent]:
        remarks, self._remarks = self._remarks, []
        return [*super().poll(), *remarks]

    def preferences(self) -> SystemPreferences:
        return SystemPreferences(wants_less_motion())

    def announce(self, text: str) -> None:
        """SDL has no way to reach a screen reader."""

    def read_text(self, key: str) -> str | None:
        return storage.read_text(self._folder / f"{key}.json")

    def write_text(self, key: str, text: str, is_precious: bool = True) -> None:
        path = self._folder / f"{key}.json"
        if text:
            storage.replace_text(path, text, is_precious)
        else:
            storage.remove(path)

    def lock_storage(self) -> AbstractContextManager[object]:
        return storage.locked(self._folder / "save.lock")

    def offer_file(self, name: str, text: str) -> str:
        path = storage.write_new(storage.export_folder() / name, text)
        return f"Saved as {path.name} in {path.parent}."

    def site_address(self) -> str:
        return self._address

    def share(self, link: str) -> None:
        use = "Paste it to a friend." if self._address else "Paste it after any Coinless address."
        try:
            pygame.scrap.put_text(link)
            self._remarks.append(Message(f"The link is copied. {use}"))
        except pygame.error as error:
            self._remarks.append(Message(f"The link cannot be copied: {error}."))

    def set_address(self, fragment: str, depth: int = 0) -> None:
        """A window has no address bar."""

    def offer_status(self, status: Callable[[], Status]) -> None:
        """Nothing outside the process can ask."""
