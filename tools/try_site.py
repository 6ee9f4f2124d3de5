"""Plays Breakout on one page of a built site: `python -m tools.try_site build/web pygame/`.

The `pygame/` page loads its runtime from pygbag's CDN, so only a machine that is online can try it.
"""

import argparse
import sys
import threading
from pathlib import Path

from playwright.sync_api import Error, Page, sync_playwright

from games.core.errors import CoinlessError
from games.core.run import Status
from games.site.serve import SiteServer
from tools.chromium import find_chromium

PATIENCE_SECONDS = 120
CONSOLE_LINES_SHOWN = 40


def play_breakout(site: Path, path: str, chromium: str) -> Status:
    """Play until a brick is broken, or raise CoinlessError with the console as a note."""
    if not (site / path / "index.html").is_file():
        raise CoinlessError(f"there is no page in {site / path}")
    # Not `localhost`, where the stock runtime expects pygbag's own test server.
    with SiteServer(site, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        console: list[str] = []
        page.on("console", lambda message: console.append(message.text))
        page.on("pageerror", lambda error: console.append(error.message))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            return _break_a_brick(page, server.url + path)
        except CoinlessError as error:
            error.add_note("\n".join(console[-CONSOLE_LINES_SHOWN:]))
            raise
        finally:
            server.shutdown()


def _break_a_brick(page: Page, url: str) -> Status:
    page.goto(f"{url}#game=breakout&seed=7", wait_until="commit")
    _wait_for(page, "its title screen", "status.scene === 'title'")
    page.keyboard.press("Enter", delay=100)
    _wait_for(page, "a game", "status.scene === 'play' && status.tick > 60")
    page.keyboard.press("Space", delay=100)
    _wait_for(page, "a score", "status.score > 0")
    status: Status = page.evaluate("window.coinless.status()")
    return status


def _wait_for(page: Page, goal: str, condition: str) -> None:
    try:
        page.wait_for_function(
            f"() => {{ const status = window.coinless?.status(); return status && {condition} }}"
        )
    except Error as error:
        raise CoinlessError(f"the page did not reach {goal}: {error.message}") from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder of a built site")
    parser.add_argument("page", nargs="?", default="", help="a folder in it, such as pygame/")
    arguments = parser.parse_args()
    try:
        if not (chromium := find_chromium()):
            raise CoinlessError("no Chromium found: run `python -m tools.chromium`")
        print(play_breakout(arguments.site, arguments.page, chromium))
    except CoinlessError as error:
        sys.exit("\n".join([str(error), *getattr(error, "__notes__", ())]))


if __name__ == "__main__":
    main()
