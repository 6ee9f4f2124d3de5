"""The host for the site: a thin bridge to the page's JavaScript in `web/page/host.js`."""

import asyncio
import json
import sys
from array import array
from binascii import a2b_base64
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from contextvars import Context
from functools import lru_cache
from typing import Any

import coinless_page as page  # type: ignore[import-not-found]
from pyodide.ffi import JsException, create_proxy  # type: ignore[import-not-found]

from games.core.box import Box
from games.core.run import Status
from games.engine.gfx import palette
from games.engine.host import (
    Abilities,
    ClipRecorder,
    ClipState,
    ControlUsed,
    FileOpened,
    Focus,
    HostEvent,
    Key,
    LinkOpened,
    Message,
    Outline,
    Pad,
    PadUnplugged,
    Pointer,
    SystemPreferences,
    WentBack,
    Wheel,
)
from games.engine.stage import Stage, Viewport
from games.hosts.pictures import zoom_for
from games.hosts.web_storage import refusal

_EVENTS: dict[str, Callable[..., HostEvent]] = {
    "key": Key,
    "said": Message,
    "pointer": Pointer,
    "wheel": Wheel,
    "control": ControlUsed,
    "pad": Pad,
    "unplugged": PadUnplugged,
    "focus": Focus,
    "link": LinkOpened,
    "back": WentBack,
    "file": lambda name, data: FileOpened(name, None if data is None else a2b_base64(data)),
}

# Looking a function up makes a new proxy for it, so those of every frame are looked up once.
_request_frame, _poll, _measure, _show = page.requestFrame, page.poll, page.viewport, page.show


class _Frame(asyncio.Future[float]):
    """Wakes the task that awaits it at once, inside the browser's animation callback.

    By way of the event loop, each picture would be drawn after the paint that it was meant for.
    """

    def add_done_callback(
        self, wake: Callable[[Any], object], /, *, context: Context | None = None
    ) -> None:
        self._wake = wake

    def begin(self, now_ms: float) -> None:
        self.set_result(now_ms)
        self._wake(self)


@lru_cache(maxsize=1)
def _viewport(measures: str) -> Viewport:
    return Viewport(*json.loads(measures))


class _PageRecorder:
    def aim(self, box: Box) -> None:
        page.aimClip(*box)

    def start(self) -> None:
        page.startClip()

    def finish(self) -> None:
        page.finishClip()

    def discard(self) -> None:
        page.discardClip()

    def state(self) -> ClipState:
        state: ClipState = page.clipState()
        return state

    def offer(self, stem: str) -> None:
        page.offerClip(stem)


class BrowserHost:
    """Only numbers, text and borrowed buffers cross the bridge, so no proxy is left to leak.

    The page keeps one buffer, for the draw list, since to borrow it for each frame is slow.
    """

    def __init__(self) -> None:
        self._frame = _Frame()
        self._has_games = False
        self._commands = array("h")
        page.setPalette(b"".join(palette.RGBA))
        page.setFrameHandler(create_proxy(lambda now_ms: self._frame.begin(now_ms)))

    async def next_frame(self) -> float | None:
        self._frame = _Frame()
        _request_frame()
        return await self._frame

    def has_games(self) -> bool:
        if not self._has_games and page.hasGames():
            sys.path_importer_cache.clear()  # It remembers folders as they were.
            self._has_games = True
        return self._has_games

    def poll(self) -> Sequence[HostEvent]:
        events = _poll()
        if not events:
            return ()
        return [_EVENTS[kind](*fields) for kind, *fields in json.loads(events)]

    def viewport(self) -> Viewport:
        return _viewport(_measure())

    def preferences(self) -> SystemPreferences:
        return SystemPreferences(page.wantsLessMotion(), page.usesTouch())

    def load_image(self, slot: int, width: int, height: int, rgba: bytes) -> None:
        page.loadImage(slot, width, height, rgba)

    def show(self, stage: Stage, commands: Sequence[int]) -> None:
        if (count := len(commands)) > len(self._commands):
            self._commands = array("h", commands) * 2
            page.keepCommands(self._commands)
        self._commands[:count] = array("h", commands)
        _show(stage.width, stage.height, stage.scale, count)

    def show_outline(self, stage: Stage, outline: Outline) -> None:
        controls = [control._asdict() for control in outline.controls]
        page.showOutline(json.dumps([outline.texts, controls, outline.is_settling]), stage.scale)

    def abilities(self) -> Abilities:
        return Abilities(**json.loads(page.abilities()))

    def vibrate(self, milliseconds: int) -> None:
        page.vibrate(milliseconds)

    def quit(self) -> None:
        """A page cannot close itself."""

    def toggle_fullscreen(self) -> None:
        page.toggleFullscreen()

    def set_scanlines(self, on: bool) -> None:
        page.setScanlines(on)

    def announce(self, text: str) -> None:
        page.announce(text)

    def play_sound(self, name: str, volume: float) -> None:
        page.playSound(name, volume)

    def play_music(self, name: str | None, volume: float) -> None:
        page.playMusic(name, volume)

    def read_text(self, key: str) -> str | None:
        try:
            text: str | None = page.readText(key)
        except JsException as error:
            raise refusal(error) from error
        return text

    def write_text(self, key: str, text: str, is_precious: bool = True) -> None:
        try:
            if text:
                page.writeText(key, text)
            else:
                page.removeText(key)
        except JsException as error:
            raise refusal(error) from error
        if text and is_precious:
            page.keepStorage()

    def lock_storage(self) -> AbstractContextManager[object]:
        """A browser has no lock that can be waited for within a frame."""
        return nullcontext()

    def offer_file(self, name: str, text: str) -> str:
        page.offerFile(name, text)
        return f"Your browser was asked to download {name}."

    def pick_file(self) -> bool:
        page.pickFile()
        return True

    def site_address(self) -> str:
        return str(page.siteAddress())

    def share(self, words: str, link: str) -> None:
        page.share(words, link)

    def offer_picture(self, name: str, width: int, height: int, rgba: bytes) -> str:
        """The page says where the picture went, once it knows."""
        page.offerPicture(name, width, rgba, zoom_for(width))
        return ""

    def recorder(self) -> ClipRecorder:
        return _PageRecorder()

    def set_address(self, fragment: str, depth: int = 0) -> None:
        page.setAddress(fragment, depth)

    def offer_status(self, status: Callable[[], Status]) -> None:
        page.offerStatus(create_proxy(lambda: json.dumps(status())))
