"""The desktop: a window, and saves in the user's data folder."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from io import BytesIO

import pygame

from games.core.clock import TICKS_PER_SECOND
from games.core.errors import CoinlessError
from games.core.run import Status
from games.engine.gfx.sheet import sheet
from games.engine.host import Abilities, HostEvent, Message, Outline, Pointer, SystemPreferences
from games.engine.stage import Stage, Viewport
from games.hosts import desktop_storage as storage
from games.hosts.address import site_address
from games.hosts.desktop_files import DesktopFiles
from games.hosts.desktop_preferences import wants_less_motion
from games.hosts.pictures import zoom_for
from games.hosts.pygame_host import TITLE, WINDOW_SIZE, PygameHost
from games.hosts.pygame_input import beyond_edge

FRAME_SECONDS = 1 / TICKS_PER_SECOND
HOW_TO_OPEN = "Your friend opens it by pasting it into Coinless, in the app or on the site."
# With no screen to open, SDL falls back on a driver that shows nothing.
_UNSEEN_DRIVERS = ("dummy", "offscreen")


class DesktopHost(PygameHost):
    def __init__(self) -> None:
        self._address = site_address()
        self._remarks: list[Message] = []
        # Windows would otherwise stretch a picture of low resolution, and blur it.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        try:
            super().__init__()
        except pygame.error as error:
            raise CoinlessError(f"cannot open a window: {error}") from error
        has_screen = pygame.display.get_driver() not in _UNSEEN_DRIVERS
        if not has_screen and "SDL_VIDEODRIVER" not in os.environ:
            raise CoinlessError("cannot open a window: there is no display")
        self._folder = storage.save_folder()
        self._frame_due = time.perf_counter()
        self._is_fullscreen = False
        self._files = DesktopFiles(has_screen)
        self._takes_text = False
        pygame.key.stop_text_input()

    def open_window(self) -> None:
        room = pygame.display.get_desktop_sizes()[0]
        width, height = (
            min(side, most * 9 // 10) for side, most in zip(WINDOW_SIZE, room, strict=True)
        )
        # `pygame.display` would make a new window for full screen, and so lose the focus.
        self._window = pygame.Window(TITLE, (width, height), resizable=True, allow_high_dpi=True)
        icon = sheet("cabinet")["coin"]
        self._window.set_icon(
            pygame.image.frombytes(icon.rgba(), (icon.width, icon.height), "RGBA")
        )
        self.screen.fill("black")

    @property
    def screen(self) -> pygame.Surface:
        return self._window.get_surface()

    def viewport(self) -> Viewport:
        width, height = self.screen.get_size()
        return Viewport(width, height, max(1, round(width / max(1, self._window.size[0]), 2)))

    def abilities(self) -> Abilities:
        return super().abilities()._replace(can_quit=True)

    def show_outline(self, stage: Stage, outline: Outline) -> None:
        """Text input is on only for a text box. With it, a held letter opens an accent picker."""
        takes_text = any(control.role == "textbox" for control in outline.controls)
        if takes_text != self._takes_text:
            self._takes_text = takes_text
            (pygame.key.start_text_input if takes_text else pygame.key.stop_text_input)()

    def flip(self) -> None:
        self._window.flip()

    async def next_frame(self) -> float | None:
        now = time.perf_counter()
        self._frame_due = max(self._frame_due + FRAME_SECONDS, now)
        await asyncio.sleep(self._frame_due - now)
        if self.closed:
            self._files.close()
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
        return [*super().poll(), *remarks, *self._files.poll()]

    def hear(self, event: pygame.event.Event) -> HostEvent | None:
        """A mouse that is flicked out of the window is last reported well inside it."""
        if event.type != pygame.WINDOWLEAVE:
            return super().hear(event)
        (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), self._window.position
        x, y = beyond_edge((x - left, y - top), self._window.size)
        ratio = self.viewport().pixel_ratio
        return Pointer("move", round(x * ratio), round(y * ratio))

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
        return self._offer(name, text)

    def offer_picture(self, name: str, width: int, height: int, rgba: bytes) -> str:
        picture, png = pygame.image.frombytes(rgba, (width, height), "RGBA"), BytesIO()
        pygame.image.save(pygame.transform.scale_by(picture, zoom_for(width)), png, "png")
        return self._offer(name, png.getvalue())

    def _offer(self, name: str, content: str | bytes) -> str:
        remark = self._files.offer(name, content)
        self._make_way_for_dialog()
        return remark

    def pick_file(self) -> bool:
        has_dialog = self._files.pick()
        self._make_way_for_dialog()
        return has_dialog

    def _make_way_for_dialog(self) -> None:
        if self._is_fullscreen and self._files.is_asking:
            self.toggle_fullscreen()

    def site_address(self) -> str:
        return self._address

    def share(self, words: str, link: str) -> None:
        use = "Paste it to a friend." if self._address else HOW_TO_OPEN
        try:
            pygame.scrap.put_text(f"{words} {link}")
            self._remarks.append(Message(f"The message is copied. {use}"))
        except pygame.error as error:
            self._remarks.append(Message(f"The message cannot be copied: {error}."))

    def set_address(self, fragment: str, depth: int = 0) -> None:
        """A window has no address bar."""

    def offer_status(self, status: Callable[[], Status]) -> None:
        """Nothing outside the process can ask."""
