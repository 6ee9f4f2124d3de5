"""A served folder, a browser, and the lines of the report."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from games.site.serve import SiteServer

PATIENCE_MS = 120_000

DESK: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 664},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}


class Figure(NamedTuple):
    name: str
    target: str
    measured: str
    is_met: bool


@contextmanager
def running(folder: Path) -> Iterator[SiteServer]:
    with SiteServer(folder, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with running(folder) as server:
        yield server.url


@contextmanager
def cold_page(browser: Browser, device: dict[str, Any] = DESK) -> Iterator[Page]:
    """In a new profile, so with nothing cached."""
    with browser.new_context(**device, service_workers="block") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def wait_until(page: Page, condition: str) -> None:
    """`condition` is JavaScript that may use `status`. It is asked seldom, to disturb little."""
    page.wait_for_function(
        f"() => {{ const status = window.coinless?.status() ?? {{}}; return {condition}; }}",
        polling=100,
    )
