"""A served folder, a browser, and the lines of the report."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from games.site.serve import SiteServer

PATIENCE_MS = 120_000


class Figure(NamedTuple):
    name: str
    target: str
    measured: str
    is_met: bool


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with SiteServer(folder, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()


@contextmanager
def cold_page(browser: Browser) -> Iterator[Page]:
    """In a new profile, so with nothing cached."""
    viewport = {"width": 1280, "height": 720}
    with browser.new_context(viewport=viewport, service_workers="block") as context:  # type: ignore[arg-type]
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def wait_until(page: Page, condition: str) -> None:
    """`condition` is JavaScript that may use `status`. It is asked seldom, to disturb little."""
    page.wait_for_function(
        f"() => {{ const status = window.coinless?.status() ?? {{}}; return {condition}; }}",
        polling=100,
    )
