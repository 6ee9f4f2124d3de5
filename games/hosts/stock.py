"""pygame-ce on pygbag's stock runtime, which offers the page as `platform.window`.

Only strings and numbers cross to JavaScript there, and its errors arrive as plain `Exception`.
"""

import asyncio
import json
import platform
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from games.core.errors import StorageError
from games.core.run import Status
from games.engine.host import Abilities, HostEvent, SystemPreferences
from games.hosts.pictures import zoom_for
from games.hosts.pygame_host import PygameHost
from games.hosts.stock_history import StockHistory
from games.hosts.stock_mixer import StockMixer
from games.hosts.web_storage import refusal

# All the sites of one owner on GitHub Pages share a localStorage.
KEY_PREFIX = "coinless:"

_OFFER_STATUS = "window.coinless = { status: () => JSON.parse(window.coinlessStatus) }"
_DOWNLOAD = """Object.assign(document.createElement("a"), {
    download: window.coinlessFileName,
    href: "data:application/octet-stream," + encodeURIComponent(window.coinlessFileText),
}).click()"""
_DOWNLOAD_PICTURE = """{
    const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
    const [width, height, zoom, hex] = JSON.parse(window.coinlessFileText);
    const rgba = Uint8ClampedArray.from(hex.match(/../g), (byte) => parseInt(byte, 16));
    const small = make("canvas", { width, height });
    small.getContext("2d").putImageData(new ImageData(rgba, width), 0, 0);
    const large = make("canvas", { width: width * zoom, height: height * zoom });
    const context = Object.assign(large.getContext("2d"), { imageSmoothingEnabled: false });
    context.drawImage(small, 0, 0, large.width, large.height);
    make("a", { download: window.coinlessFileName, href: large.toDataURL() }).click();
}"""
_TOGGLE_FULLSCREEN = """void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.()
)?.catch(console.warn)"""
# `prompt` would cut a long link short. SDL must not hear the keys, or it would swallow Ctrl+C.
_SHOW_LINK = """{
    const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
    const dialog = make("dialog", { onclose: () => dialog.remove() });
    const field = make("input", { value: window.coinlessLink, readOnly: true, ariaLabel: "Link" });
    const copy = () => {
        field.select();
        if (document.execCommand("copy")) dialog.close();
    };
    dialog.append(
        field,
        make("button", { textContent: "Copy", onclick: copy, autofocus: true }),
        make("button", { textContent: "Close", onclick: () => dialog.close() }),
    );
    for (const kind of ["keydown", "keypress"]) {
        dialog.addEventListener(kind, (event) => event.stopPropagation());
    }
    document.body.append(dialog);
    dialog.showModal();
}"""
_PREFERENCES = ("(prefers-reduced-motion: reduce)", "(pointer: coarse)")


class StockHost(PygameHost):
    def __init__(self) -> None:
        super().__init__(StockMixer)
        self._page: Any = platform.window  # type: ignore[attr-defined]
        self._history = StockHistory(self._page)
        self._status: Callable[[], Status] | None = None
        self._preferences = [self._page.matchMedia(query) for query in _PREFERENCES]

    async def next_frame(self) -> float | None:
        if self._status:
            self._page.coinlessStatus = json.dumps(self._status())
        await asyncio.sleep(0)  # The runtime's event loop turns once for each displayed frame.
        return None if self.closed else time.perf_counter() * 1000

    def poll(self) -> Sequence[HostEvent]:
        return [*super().poll(), *self._history.poll()]

    def preferences(self) -> SystemPreferences:
        return SystemPreferences(*(bool(query.matches) for query in self._preferences))

    def abilities(self) -> Abilities:
        can_fill_screen = bool(self._page.document.fullscreenEnabled)
        return super().abilities()._replace(can_fill_screen=can_fill_screen)

    def toggle_fullscreen(self) -> None:
        """pygame's own way raises an error on this runtime."""
        self._page.eval(_TOGGLE_FULLSCREEN)

    def pick_file(self) -> bool:
        return False

    def announce(self, text: str) -> None:
        """The stock page has no live region."""

    def read_text(self, key: str) -> str | None:
        try:
            text: str | None = self._page.localStorage.getItem(KEY_PREFIX + key)
        except Exception as error:
            raise refusal(error) from error
        return text

    def write_text(self, key: str, text: str, is_precious: bool = True) -> None:
        try:
            if text:
                self._page.localStorage.setItem(KEY_PREFIX + key, text)
            else:
                self._page.localStorage.removeItem(KEY_PREFIX + key)
        except Exception as error:
            raise refusal(error) from error

    def lock_storage(self) -> AbstractContextManager[object]:
        return nullcontext()

    def offer_file(self, name: str, text: str) -> str:
        return self._download(name, text, _DOWNLOAD)

    def offer_picture(self, name: str, width: int, height: int, rgba: bytes) -> str:
        picture = json.dumps([width, height, zoom_for(width), rgba.hex()])
        return self._download(name, picture, _DOWNLOAD_PICTURE)

    def _download(self, name: str, text: str, script: str) -> str:
        try:
            self._page.coinlessFileName, self._page.coinlessFileText = name, text
            self._page.eval(script)
        except Exception as error:
            raise StorageError(f"the browser would not download {name}") from error
        return f"Look for {name} in your downloads."

    def site_address(self) -> str:
        return str(self._page.location.href).partition("#")[0].partition("?")[0]

    def share(self, words: str, link: str) -> None:
        self._page.coinlessLink = f"{words} {link}"
        self._page.eval(_SHOW_LINK)

    def set_address(self, fragment: str, depth: int = 0) -> None:
        self._history.set(fragment, depth)

    def offer_status(self, status: Callable[[], Status]) -> None:
        self._status = status
        self._page.coinlessStatus = "null"
        self._page.eval(_OFFER_STATUS)
